import { escapeRegExp } from 'es-toolkit';
import { compact, type Draft, ruleId } from '../../prose/draft.ts';
import { termsIn } from '../../prose/terms.ts';
import { languagesOf } from './place.ts';
import { draftFor, examples, type Reading } from './reading.ts';
import { saysNoMore } from './tables.ts';

/** The functions that a part of a sentence names, if it says no more than that they are called. */
function calleesIn(text: string, { demand }: Reading): string[] {
  const isPlain = saysNoMore(text.replace(/⟪.*⟫|⟦\d+⟧/g, ''), (word) =>
    /^(calling|invocation|function|method)$/.test(word),
  );
  const names = termsIn(demand, text).flatMap(
    ({ text: name, form }) => (form === 'code' && /^(?:.*[#.])?([a-zA-Z_]\w*)(?:\(.*\))?$/.exec(name)?.[1]) || [],
  );
  return isPlain ? [...new Set(names)] : [];
}

function callRule(
  id: string,
  callees: string[],
  wrong: object,
  [bad, good]: [string, string],
  reading: Reading,
): Draft[] {
  const languages = languagesOf(reading.place, reading);
  const isPython = languages.includes('python') && !/[{}]|=>/.test(good);
  const language = isPython ? ['python'] : languages.filter((each) => each === 'javascript' || each === 'typescript');
  const pattern = {
    kind: isPython ? 'call' : 'call_expression',
    has: { field: 'function', regex: `\\b(${callees.join('|')})$` },
    ...wrong,
  };
  return language.length > 0
    ? [draftFor(reading, { id, language: compact(language), 'forbid-pattern': pattern, ...examples(bad, good) })]
    : [];
}

/** "Always pass `timeout=` to `get()`", and "every `scan()` call must pass `{ dot: true }`". */
export function requiredArguments(reading: Reading): Draft[] {
  const { demand, place } = reading;
  if (
    demand.polarity !== 'requires' ||
    /\bneed to\b/i.test(demand.text) ||
    !['pass', 'have', 'use'].includes(demand.relation) ||
    !/^(an? |the )?(explicit )?⟦\d+⟧( \w+)?$/.test(demand.object)
  )
    return [];
  const written = termsIn(demand, demand.object)[0]?.text ?? '';
  const [, keyword, key, value] = /^([a-z]\w*)=\S*$|^\{? ?(\w+): ?(\w+) ?\}?$/.exec(written) ?? [];
  const name = keyword ?? key ?? (demand.relation === 'pass' && /^[a-z]\w+$/.test(written) ? written : undefined);
  const targets = [
    demand.subject.replace(/ (in|to) (?!⟦).*/, ''),
    ...place.open.filter(({ word }) => /^(to|for|when|with|in|on)$/.test(word)).map(({ text }) => text),
  ];
  const callees = targets.map((text) => calleesIn(text, reading)).find((found) => found.length > 0);
  if (!name || !callees || place.open.some(({ word }) => /^(where|if|that)$/.test(word))) return [];
  const argument = key
    ? `{ ${key}: ${value} }`
    : languagesOf(place, reading).includes('python')
      ? `${name}=1`
      : `{ ${name}: 1 }`;
  const regex = key ? `\\b${key}: *${escapeRegExp(value ?? '')}\\b` : `\\b${name}\\b|\\*\\*|\\.\\.\\.`;
  const wrong = { not: { has: { field: 'arguments', regex } } };
  return callRule(
    ruleId(callees[0] ?? '', 'with', name),
    callees,
    wrong,
    [`${callees[0]}(a)`, `${callees[0]}(a, ${argument})`],
    reading,
  );
}

/** "Every `prompt()` call must be wrapped in `withFix()`". */
export function requiredWrappers(reading: Reading): Draft[] {
  const { demand } = reading;
  const [, calls = '', around] =
    /^(.+?) (?:must|should) (?:always )?be wrapped (?:in|with|by) (⟦\d+⟧)/i.exec(demand.text) ?? [];
  const [callee] = termsIn(demand, calls).map(({ text }) => text.replace(/\(.*/, ''));
  const wrapper = /^[\w.]+(?=\(.*=>)/.exec(termsIn(demand, around)[0]?.text ?? '')?.[0];
  if (!callee || !wrapper || calleesIn(calls, reading).length !== 1 || demand.polarity === 'forbids') return [];
  const wrong = { not: { inside: { pattern: `${wrapper}($$$)`, stopBy: 'end' } } };
  return callRule(
    ruleId(callee, 'in', wrapper),
    [escapeRegExp(callee)],
    wrong,
    [`${callee}(a)`, `${wrapper}(() => ${callee}(a))`],
    reading,
  );
}
