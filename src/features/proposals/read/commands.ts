import { posix } from 'node:path';
import { type Demand, demandsOf, type Qualifier } from '../../prose/demands.ts';
import { compact, type Draft, ruleId } from '../../prose/draft.ts';
import { type Term, termsIn } from '../../prose/terms.ts';
import { isCommand, namedBy } from './names.ts';
import { draftFor, examples, type Reading } from './reading.ts';
import { names } from './tables.ts';

/** A command's fixed words, without placeholders such as `<package>` and `...`. */
export function wordsOf(command: string): string[] {
  return command
    .replace(/^\$ |<[^<>]*>|\[[^[\]]*\]|\.\.\.|…/g, ' ')
    .trim()
    .split(/\s+/);
}

/** "Never use sed to read a file" leaves sed its other uses, and so does "run the evals in `x/` with A, not B" for B. */
function isForOneJob(words: readonly string[], open: readonly Qualifier[], demand: Demand): boolean {
  const narrows = ({ word, text }: Qualifier): boolean =>
    /^(when|if|while)/.test(word) ||
    !(
      demand.isContrast ||
      (words.length > 1 && demand.exceptions.length > 0 && word === 'to') ||
      (words.length > 2 && /^(this|that)$/.test(text))
    );
  if (open.some(narrows)) return !names().packageManagers.some((group) => words.join() in group);
  const chosen = demand.instead ? termsIn(demand, demand.instead.text) : undefined;
  if (/^(it|this|that|them)$/.test(demand.instead?.object ?? '')) return true;
  return chosen !== undefined && chosen.length > 1 && !chosen.slice(0, 1).some((term) => isCommand(term, demand));
}

/** Whoever is told to use uv, and not python, may still type `uv run python`. */
function wrapperOf(words: readonly string[], use: string, { terms }: Demand): string | undefined {
  const named = use || (/^python3?$/.test(words.join()) && terms[0]?.text) || '';
  const runner = /^(uv|poetry|pdm|pipenv|hatch)(?= run\b|$)/.exec(named)?.[0];
  const isManager = names().packageManagers.some((group) => (words[0] ?? '') in group);
  return runner && !(isManager && use === runner) ? `${runner} run` : /^pnpm exec\b/.exec(use)?.[0];
}

/** The rule against a command. If its replacement is the same command with more words, those words excuse it. */
export function commandBan({ text, form }: Term, use: string, reading: Reading): Draft[] {
  const words = wordsOf(form === 'name' ? text.toLowerCase() : text);
  const better = wordsOf(use);
  const flag = reading.place.open.find(({ word }) => word === 'without');
  const wrapper = wrapperOf(words, use, reading.demand);
  const isSame = words.every((word) => better.includes(word));
  const unless =
    termsIn(reading.demand, flag?.text)[0]?.text ??
    wrapper ??
    (isSame ? better.filter((word) => !words.includes(word)).join(' ') : undefined);
  const open = reading.place.open.filter((each) => each !== flag || !unless);
  // `uv pip` is another program than `pip`.
  const excuse = isSame && !wrapper && better[0] !== words[0] ? undefined : unless;
  if (
    excuse === '' ||
    isForOneJob(words, open, reading.demand) ||
    (isSame && better[0] === words[0] && !excuse?.startsWith('-'))
  )
    return [];
  const command = words.join(' ');
  const good =
    use && isCommand({ text: use, form }, reading.demand) && better.join(' ') !== command
      ? better.join(' ')
      : `echo '${command}'`;
  const rule = {
    id: ruleId('no', ...words.slice(0, 4)),
    'forbid-command': command,
    ...(excuse && { unless: excuse }),
    ...(use && { use }),
  };
  return [draftFor(reading, { ...rule, ...examples(command, good) })];
}

/** "Use pnpm" forbids installing with the other managers, but for one whose lockfile the project has too. */
export function managerRules(items: readonly string[], reading: Reading): Draft[] {
  const { demand, project, source } = reading;
  const isChoice =
    (demand.polarity !== 'forbids' && demand.relation === 'use' && !reading.place.subject) ||
    /^(package|dependency) manage(r|ment)$/i.test(demand.label ?? '') ||
    /^\S+ package manager$/i.test(demand.text);
  const chosen =
    isChoice && items.length === 1 && !/built-?in|API/i.test(demand.object)
      ? namedBy(items[0]?.replace(/^only | v?\d[\d.+x]*$| package manager$/g, '') ?? '', demand, reading)[0]
          ?.text.toLowerCase()
          .replace(/ (install|sync|add)( <.*>| \.\.\.)?$|@.*/, '')
      : undefined;
  const group = names().packageManagers.find((each) => chosen && Object.hasOwn(each, chosen));
  const isSpelledOut = demandsOf(demand.sentence).some(
    ({ polarity, object }) => polarity === 'forbids' && /⟦|npm|yarn|pip/.test(object),
  );
  const isForPackages = reading.place.open.every(
    ({ word, text }) =>
      /^(for|as|to)$/.test(word) &&
      /packag|depend|everything|all\b|python|commands|environment|manag|scripts/i.test(text),
  );
  if (!chosen || !group || isSpelledOut || !isForPackages || source.adr) return [];
  const lockfiles = new Set(
    [...project.files].filter((path) => path.split('/').length < 3).map((path) => posix.basename(path)),
  );
  const commands = Object.entries(group).flatMap(([name, { lockfile, commands }]) =>
    name === chosen || (lockfile && lockfiles.has(lockfile)) ? [] : commands,
  );
  const rule = {
    id: ruleId('only', chosen),
    'forbid-command': compact(commands),
    use: chosen,
    ...examples(commands[0] ?? '', group[chosen]?.commands[0] ?? chosen),
  };
  return commands.length > 0 ? [draftFor(reading, rule)] : [];
}
