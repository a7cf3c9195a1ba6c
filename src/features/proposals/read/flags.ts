import { type Demand, demandsOf } from '../../prose/demands.ts';
import { compact, type Draft, ruleId } from '../../prose/draft.ts';
import { type Term, termsIn } from '../../prose/terms.ts';
import { wordsOf } from './commands.ts';
import { isCommand, namedBy } from './names.ts';
import { draftFor, examples, type Reading } from './reading.ts';
import { names } from './tables.ts';

function commandsNear({ sentence }: Demand): Term[] {
  return (sentence.paragraph ?? [sentence])
    .flatMap(demandsOf)
    .flatMap((demand) => demand.terms.filter((term) => isCommand(term, demand)));
}

/** A program and its subcommands. */
function startOf({ text }: Term): string {
  const words = wordsOf(text);
  const end = words.findIndex((word, index) => index > 0 && !/^[a-z][\w:-]*$/.test(word));
  return words.slice(0, end < 0 ? 3 : Math.min(end, 3)).join(' ');
}

/** The commands that a flag belongs to: those that it is known for, or else the only one that its paragraph names. */
function ownersOf(flag: string, demand: Demand): string[] {
  const near = [...new Set(commandsNear(demand).map(startOf))];
  return names().flags[flag] ?? (near.length === 1 ? near : []);
}

/** "Never pass `--unsafe`", and "do not get around signing with `--no-gpg-sign`". */
export function bannedFlags(items: readonly string[], reading: Reading): Draft[] {
  const { demand, place } = reading;
  const means = place.open.filter(({ word }) => /^(with|using|via)$/.test(word));
  const isBypass = /^(bypass|skip|disabl)/i.test(`${demand.verb} ${demand.object}`.trim());
  const named = isBypass
    ? means.flatMap(({ text }) => termsIn(demand, text))
    : items.flatMap((item) => namedBy(item, demand, reading));
  const isPlain =
    place.open.length === (isBypass ? means.length : 0) &&
    !place.subject &&
    !demand.isContrast &&
    (isBypass || demand.verb !== '');
  if (demand.polarity !== 'forbids' || !isPlain || !(isBypass || ['use', 'pass', 'add'].includes(demand.relation)))
    return [];
  return named.flatMap(({ text: flag }) => {
    const owners = /^--[a-z][\w-]+$/.test(flag) ? ownersOf(flag, demand) : [];
    const [first] = owners;
    const rule = { id: ruleId('never', flag), 'forbid-command': compact(owners.map((owner) => `${owner} ${flag}`)) };
    return first ? draftFor(reading, { ...rule, ...examples(`${first} ${flag}`, first) }) : [];
  });
}

function commandWith(flag: string, demand: Demand): Term | undefined {
  const [text, ...others] = names().flags[flag] ?? [];
  const near = commandsNear(demand).find((term) => wordsOf(term.text).includes(flag));
  return near ?? (text && others.length === 0 ? { text, form: 'code' } : undefined);
}

/** "Always pass `--frozen`" and "always use `cargo update --precise`" forbid that command without its flag. */
export function requiredFlags(items: readonly string[], reading: Reading): Draft[] {
  const { demand, place } = reading;
  const isFirm =
    demand.polarity === 'requires' &&
    /\b(always|must)\b/i.test(demand.sentence.text) &&
    ['use', 'pass', 'have', 'add'].includes(demand.relation);
  const [term] = isFirm && items.length === 1 ? termsIn(demand, items[0]) : [];
  const flag = term && wordsOf(term.text).find((word) => /^--?\w/.test(word));
  if (!term || !flag) return [];
  const target = termsIn(demand, place.open[0]?.text).find((each) => isCommand(each, demand));
  const whole = term.text.startsWith('-') ? (target ?? commandWith(flag, demand)) : term;
  const words = wordsOf(whole?.text ?? '');
  const command = words.slice(0, words.includes(flag) ? words.indexOf(flag) : undefined);
  if (!whole || !isCommand(whole, demand) || (command.length < 2 && !target) || place.open.length > (target ? 1 : 0))
    return [];
  const rule = { id: ruleId(...command, 'with', flag), 'forbid-command': command.join(' '), unless: flag };
  return [draftFor(reading, { ...rule, ...examples(command.join(' '), [...command, flag].join(' ')) })];
}
