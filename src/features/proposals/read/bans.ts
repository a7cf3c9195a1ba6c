import { type Demand, type Qualifier, replacementOf } from '../../prose/demands.ts';
import { type Draft, ruleId } from '../../prose/draft.ts';
import { isRival } from '../../prose/stances.ts';
import { type Term, termsIn } from '../../prose/terms.ts';
import { codeBan } from './code.ts';
import { commandBan } from './commands.ts';
import { isBuiltIn, isCommand, isPackage, namedBy, rivalsOf } from './names.ts';
import { packageBans, reachOf } from './packages.ts';
import { pathNamed } from './paths.ts';
import { draftFor, type Reading } from './reading.ts';
import { isAboutOneSituation, isStepOfOneJob, mayBeAboutOneTopic } from './situation.ts';
import { isAmong, names } from './tables.ts';

function replacementFor(term: Term, reading: Reading): string {
  const instead = replacementOf(reading.demand);
  const terms = instead ? termsIn(instead, instead.object.replace(/⟪.*⟫/, '')) : [];
  const isFit = (other: Term): boolean =>
    other.text !== term.text && isCommand(other, reading.demand) === isCommand(term, reading.demand);
  return terms.find(isFit)?.text ?? '';
}

/** "`x` from `y`" is the `x` that `y` exports. */
function qualified(term: Term, reading: Reading): [Term, Reading] {
  const { demand, place } = reading;
  const from = demand.qualifiers.find(({ word, text }) => word === 'from' && /^(the )?⟦\d+⟧( \w+)?$/.test(text));
  const [module] = termsIn(demand, from?.text);
  if (!module || !/^\w+(\(\))?$/.test(term.text) || !/^[@\w][\w./:-]*$/.test(module.text)) return [term, reading];
  const name = module.form === 'name' ? module.text.toLowerCase() : module.text;
  return [
    { form: 'code', text: `${name}.${term.text.replace('()', '')}` },
    { ...reading, place: { ...place, open: place.open.filter((each) => each !== from) } },
  ];
}

/** The purpose of a replacement is that of what it replaces. Any other purpose leaves other uses open. */
function narrowing({ demand, place }: Reading): Qualifier[] {
  return place.open.filter(({ word }) => !(demand.isContrast && /^(for|from|to|with|as|via)$/.test(word)));
}

/** "Use Base UI, not Chakra" sets two libraries against each other, though Bylaw may know only one. */
const isSpokenChoice = ({ instead }: Demand): boolean =>
  Object.keys(names().spokenNames).some((name) => instead?.text.toLowerCase().includes(name));

function packageBansOf(term: Term, use: string, reading: Reading): Draft[] {
  const { demand, place, source } = reading;
  // "Do not use `requests` directly" means that something wraps it.
  const isWrapped = /\bdirect(ly)?\b/i.test(demand.text) && !use && !place.in && demand.relation !== 'import';
  const isOneJob =
    demand.isContrast &&
    term.technology &&
    !isRival(term, demand) &&
    !isBetweenRivals(reading) &&
    (source.adr || (term.form === 'name' && !isSpokenChoice(demand)));
  // An instruction that says "no MCP" is about more than a package. A record's is settled by the manifests.
  const isIdea =
    term.form === 'name' &&
    !source.adr &&
    !reachOf(term, reading).packages.some((name) => ruleId(name).startsWith(ruleId(term.text).replace(/-?js$/, '')));
  if (narrowing(reading).length > 0 || isWrapped || isOneJob || isIdea) return [];
  // "Do not import it unless you need it" forbids nothing that can be seen.
  const isUnsure = place.hasEscape || (!demand.isContrast && mayBeAboutOneTopic(reading, term));
  return packageBans(term, use, reading).map((draft) => ({ ...draft, isUnsure }));
}

function codeBansOf(term: Term, item: string, use: string, reading: Reading): Draft[] {
  const { relation } = reading.demand;
  const limits = narrowing(reading);
  const path =
    relation === 'import' || /^[\w.@/*-]+\/[\w.*-]*$/.test(term.text) ? pathNamed(term.text, reading) : undefined;
  if (path) {
    const isModule =
      !/\.(json|ya?ml|toml|md|lock)$/.test(path) && ['use', 'import'].includes(relation) && limits.length === 0;
    return isModule ? [draftFor(reading, { id: ruleId('no', term.text), 'forbid-import': path })] : [];
  }
  // "For" and "when defining" give the purpose. Any other condition is one that the code could meet or not.
  const isPurpose = limits.every(
    ({ word, text }) =>
      (/^(for|to)$/.test(word) && !/^(this|that|these|it)\b/.test(text)) || (word === 'when' && /^\w+ing /.test(text)),
  );
  const written = /\bnew ⟦/.test(item) && term.text.endsWith('()') ? { ...term, text: `new ${term.text}` } : term;
  // "Do not use `report()` for expected errors" says that it has other uses.
  const isOutright = limits.length === 0 || use !== '' || isBuiltIn(term.text.replace(/[.(].*/, ''), reading);
  const rule = isPurpose && isOutright ? codeBan(written, item, use, reading) : undefined;
  return rule
    ? [draftFor(reading, rule, { isWider: limits.length > 0, isUnsure: mayBeAboutOneTopic(reading, term) })]
    : [];
}

/** pytest is both run and imported, and a list of commands means the first. */
const mayBeImported = ({ text }: Term, demand: Demand): boolean =>
  isAmong('alsoPackages', text.toLowerCase()) && !/\bcommands?\b/i.test(demand.text);

function bansOf(named: Term, item: string, whole: Reading): Draft[] {
  const [term, reading] = qualified(named, whole);
  const { demand, source } = reading;
  const use = replacementFor(term, reading);
  if (term !== named) {
    const rule = { id: ruleId('no', term.text), 'forbid-api': term.text, ...(use && { use }) };
    return narrowing(reading).length > 0 ? [] : [draftFor(reading, rule)];
  }
  const isScript =
    /^(\.\/)?(scripts?|bin|tools)\/[\w/-]+(\.sh)?$/.test(term.text) &&
    reading.project.files.has(term.text.replace('./', ''));
  if (isScript) return commandBan(term, use, reading);
  const asCommand =
    !/\bimport/i.test(`${demand.text} ${demand.instead?.text}`) &&
    isCommand(term, demand) &&
    !(source.adr && term.form === 'name');
  const commands = asCommand ? commandBan(term, use, reading) : [];
  if (demand.relation === 'run' || (asCommand && !mayBeImported(term, demand)) || isStepOfOneJob(reading))
    return commands;
  return isPackage(term, reading) && !/\b(statement|keyword)s?$/.test(item)
    ? [...packageBansOf(term, use, reading), ...commands]
    : codeBansOf(term, item, use, reading);
}

/** In "the entry point is `cli.ts`, not `index.ts`", nobody is told to use one name and not the other. */
function isChoiceAmongNames({ demand: { instead, isContrast, text, terms, sentence }, source }: Reading): boolean {
  const isAmongTechnologies =
    /\b(uses?|using) /i.test(instead?.text ?? '') && terms.every(({ form }) => form === 'name');
  if (
    !source.adr &&
    (isAmongTechnologies ||
      ((/^never /i.test(text) || /^use /i.test(sentence.text)) && /^⟦\d+⟧$/.test(instead?.text ?? '')))
  )
    return true;
  if (!isContrast || !instead || source.adr)
    return (
      !instead || ['use', 'run', 'import', 'pass', 'keep'].includes(instead.relation) || instead.polarity === 'requires'
    );
  const isOrder =
    instead.polarity === 'requires' ||
    (instead.relation === 'use' && /^(always )?use /i.test(instead.text.replace(/^\S+( \S+)? (?=use )/, '')));
  return isOrder && ['use', 'run', 'import', 'pass'].includes(instead.relation);
}

/** "Validation with Zod (not Yup)". */
function isBetweenRivals(reading: Reading): boolean {
  const { demand } = reading;
  const rivals = demand.isContrast ? rivalsOf(termsIn(demand, demand.object)[0]?.text ?? '', reading) : undefined;
  return termsIn(demand, demand.instead?.text).some(({ text }) => rivals?.includes(text.toLowerCase()));
}

/** In "check `log.records`, and not the text of `log.text`", two members of one thing are set against each other. */
function siblingBan(reading: Reading): Draft[] {
  const { demand } = reading;
  const [wrong, ...more] = termsIn(demand, demand.text);
  const right = demand.instead && termsIn(demand.instead, demand.instead.text)[0];
  const owner = (term: Term | undefined): string | undefined => /^(\w+)\.\w+(\(\))?$/.exec(term?.text ?? '')?.[1];
  if (
    !wrong ||
    more.length > 0 ||
    !owner(wrong) ||
    owner(wrong) !== owner(right) ||
    demand.instead?.polarity !== 'requires'
  )
    return [];
  const rule = codeBan(wrong, '', right?.text ?? '', reading);
  return rule ? [draftFor(reading, rule, { isWider: true })] : [];
}

/** The name in "`old()`: never use this". */
function openingName({ object, qualifiers, sentence, terms }: Demand): Term | undefined {
  const pointsBack = /^(this|it)$/i.test(object) && qualifiers.length === 0;
  return pointsBack && /^`?[\w./()-]+`?( [-–—]|:) /.test(sentence.text) ? terms[0] : undefined;
}

/** The rules against the commands, packages and pieces of code that a ban names. Each name is grounded in the repository. */
export function namedBans(items: readonly string[], reading: Reading): Draft[] {
  const { demand, place } = reading;
  if (
    demand.polarity !== 'forbids' ||
    place.subject ||
    !['use', 'import', 'run', 'add', 'have', 'pass'].includes(demand.relation)
  )
    return [];
  if (!(isChoiceAmongNames(reading) || isBetweenRivals(reading)) || isAboutOneSituation(reading)) return [];
  // In "no `size` or `tone` props", the last word says what both are.
  const last = items.at(-1) ?? '';
  if (/^⟦\d+⟧ \w+$/.test(last) && items.length > 1 && namedBy(last, demand, reading).length === 0) return [];
  // "Never `log()` and go on" forbids the two together.
  if (/⟧ and (?!⟦)/.test(demand.object) && /^(continue|return|then|move|carry|go|re-?raise)\b/.test(last)) return [];
  const opening = openingName(demand);
  if (opening) return bansOf(opening, '', reading);
  // "Do not use anything from `legacy/`".
  const from =
    /^(anything|code|\w+ code|)$/i.test(demand.object) && demand.qualifiers.find(({ word }) => word === 'from');
  if (from) {
    const whole = {
      ...reading,
      demand: { ...demand, relation: 'import' as const, qualifiers: [] },
      place: { ...place, in: undefined, open: place.open.filter((each) => each !== from) },
    };
    return namedBy(from.text, demand, reading).flatMap((term) => bansOf(term, from.text, whole));
  }
  const bans = items.flatMap((item) => namedBy(item, demand, reading).flatMap((term) => bansOf(term, item, reading)));
  return bans.length > 0 ? bans : siblingBan(reading);
}

/** "Use `console` only in `src/runtime/`" forbids it everywhere else. */
export function confinedNames(reading: Reading): Draft[] {
  const { demand, place } = reading;
  const isConfined = /⟧\S* (?:\w+ ){0,3}only (?:in|inside|within) |^only (?:use|call) /i.test(demand.text);
  const isPlain =
    demand.polarity === 'requires' && demand.relation === 'use' && place.open.length === 0 && !place.subject;
  const [term] = isConfined && isPlain && /^⟦\d+⟧$/.test(demand.object) ? termsIn(demand, demand.object) : [];
  if (!term || !place.in || !demand.qualifiers.some(({ text }) => text.includes('⟦'))) return [];
  const elsewhere = { ...reading, place: { ...place, in: undefined, except: place.in } };
  const rule = codeBan(term, demand.object, '', elsewhere);
  return rule ? [draftFor(elsewhere, rule)] : [];
}
