import * as z from 'zod';
import { skip } from '../../core/scope.ts';
import { holds, stemsIn, termsOf } from '../../core/search/terms.ts';
import { wordsIn } from '../../core/words.ts';
import type { Call } from '../call.ts';
import type { Toolset } from '../catalog.ts';
import { availableToolsets, searchTools, toolPhrases } from '../gateway/search.ts';
import type { Tool } from '../tool.ts';
import type { Step } from './step.ts';
import { CHAIN_TOOL } from './validate.ts';
import { requestVerbs, searchFor, type Wish, wishesIn } from './wish.ts';

const TAKES_WISH = ['question', 'goal'];
const TAKES_SUBJECT = ['query', 'keyword', 'topic'];
/** Wishes whose form says more than their words: no tool is named for the subject of a question. */
const NAMED_BY_FORM: [form: RegExp, tool: string][] = [
  [/^\s*(why|how (do|does|is|are)|where (is|are|do|does))\b/i, 'perform_research'],
  [/^run (the |all |all the )?(tests?|build|linter|typecheck)$/i, 'run_project_command'],
];

function pathIn(wish: string, { workspace }: Call): string | undefined {
  return wish.match(/[\w@.-]*[/.][\w@./-]*[\w/]/g)?.find((path) => {
    try {
      return workspace.stat(path) !== undefined;
    } catch (error) {
      return !skip(path, error);
    }
  });
}

/** What a wish supplies for one argument: its text, its subject, or a choice that it names. */
function valueFor(name: string, field: z.core.$ZodType, wish: string): unknown {
  const isNeeded = !z.safeParse(field, undefined).success;
  const subject = /\b(?:about|for|on) (.+)/i.exec(wish)?.[1];
  if (TAKES_WISH.includes(name) && isNeeded) return wish;
  if (TAKES_SUBJECT.includes(name)) return isNeeded ? (subject ?? wish) : subject;
  const choices = field instanceof z.ZodDefault ? field.unwrap() : field;
  if (name === 'changed') return /\b(uncommitted|changed|my changes|the changes)\b/i.test(wish) || undefined;
  const options: unknown[] = choices instanceof z.ZodEnum ? choices.options : [];
  return wordsIn(wish.toLowerCase())
    .flatMap((word) => [word, word.replace(/(s|er)$/, '')])
    .find((word) => options.includes(word));
}

/** A path that was named, or a citation of the files that an earlier step finds. */
type Files = { path: string } | { cited: string };

function placeIn({ input }: Tool, files: Files): Step['arguments'] | undefined {
  if ('paths' in input) return { paths: 'path' in files ? [files.path] : files.cited };
  const name = ['path', 'filePath', 'prdPath', 'adrPath'].find((each) => each in input);
  return name && 'path' in files ? { [name]: files.path } : undefined;
}

function argumentsFor(tool: Tool, wish: string, files: Files | undefined): Step['arguments'] {
  const values = Object.entries(tool.input).map(([name, field]) => [name, valueFor(name, field, wish)]);
  return {
    ...Object.fromEntries(values.filter(([, value]) => value !== undefined)),
    ...(files && placeIn(tool, files)),
    ...('storeInGraph' in tool.input && { storeInGraph: false }),
  };
}

function isComplete({ input }: Tool, args: Step['arguments']): boolean {
  // Such a tool needs either the text or its file.
  if (('code' in input || 'content' in input) && !args.filePath && !args.path) return false;
  return Object.entries(input).every(([name, field]) => z.safeParse(field, args[name]).success);
}

/** Of the few best matches, one that can be called as it stands is of more use than one that lacks an argument. */
const CANDIDATES = 3;

type Planned = Omit<Step, 'id'>;

function changesThings(tool: Tool, args: Step['arguments']): boolean {
  if (tool.writeIsOptional) return false;
  const { data } = z.object({ ...tool.input, ...tool.unlisted }).safeParse(args);
  const effects = (data && tool.effectsOf?.(data)) ?? tool.effects ?? [];
  return effects.some((effect) => effect !== 'network');
}

/** A write needs one of its own verbs, and a verb that asks for a change is never answered with a read. */
function fitsVerb(tool: Tool, args: Step['arguments'], { verb, followsRefusal }: Wish): boolean {
  const { changing, unplanned, alsoReading } = requestVerbs();
  if (changesThings(tool, args)) return !followsRefusal && (changing[tool.name]?.includes(verb) ?? false);
  return alsoReading.includes(verb) || ![unplanned, ...Object.values(changing)].flat().includes(verb);
}

/** Whether the tool, or an argument that it is given, accounts for most of the words of a wish. */
function accountsFor({ name, title, description }: Tool, args: Step['arguments'], words: string): boolean {
  const own = new Set(stemsIn(`${name} ${title} ${description} ${toolPhrases()[name] ?? ''}`));
  const given = new Set([...own, ...stemsIn(Object.values(args).join(' '))]);
  const terms = termsOf(words).filter(({ word }) => !requestVerbs().plain.includes(word));
  const known = terms.filter((term) => holds(given, term));
  return known.length * 2 > terms.length && known.some((term) => holds(own, term));
}

function stepFor(wish: Wish, files: Files | undefined, toolsets: Toolset[]): Planned | undefined {
  const search = searchFor(wish);
  const words = files && 'path' in files ? wish.text.replace(files.path, 'file') : wish.text;
  const named = (search && 'search_codebase') ?? NAMED_BY_FORM.find(([form]) => form.test(wish.text))?.[1];
  const matches = searchTools(toolsets, named ?? words)
    .map(({ tool }) => ({ tool, args: { ...argumentsFor(tool, wish.text, files), ...search } }))
    .filter(
      ({ tool, args }) => fitsVerb(tool, args, wish) && (named ? tool.name === named : accountsFor(tool, args, words)),
    )
    // A step that lost the files would work on the whole project.
    .filter(
      ({ tool, args }) => !files || named || placeIn(tool, files) || !(changesThings(tool, args) || 'cited' in files),
    )
    .filter(({ tool, args }) => files || !wish.refersBack || !changesThings(tool, args))
    .slice(0, CANDIDATES);
  const best = matches.find(({ tool, args }) => isComplete(tool, args)) ?? matches[0];
  return best && { tool: best.tool.name, arguments: best.args };
}

/** The files that a step finds, for a later one to work on. */
function filesFrom({ id, tool }: Step, { catalog }: Call): Files | undefined {
  const list = ['matches', 'violations', 'passages'].find((field) => field === catalog.tool(tool).paged);
  return list && tool !== 'search_best_practices' ? { cited: `$${id}.${list}.*.file` } : undefined;
}

/** A step for each wish of a request that a tool's own words account for, and the wishes that none does. */
export function planChain(
  request: string,
  allowed: readonly string[] | undefined,
  call: Call,
): { steps: Step[]; notUnderstood: string[] } {
  const isAllowed = ({ name }: Tool): boolean => name !== CHAIN_TOOL && (!allowed?.length || allowed.includes(name));
  const toolsets = availableToolsets(call).map((toolset) => ({ ...toolset, tools: toolset.tools.filter(isAllowed) }));
  const steps = new Map<string, Step>();
  const notUnderstood: string[] = [];
  let earlier: Files | undefined;
  for (const wish of wishesIn(request)) {
    const path = pathIn(wish.text, call);
    // A fix that follows a review of some files means those files.
    const followsOn = wish.refersBack || requestVerbs().changing.apply_fixes?.includes(wish.verb);
    const files: Files | undefined = path ? { path } : followsOn ? earlier : undefined;
    const planned = stepFor(wish, files, toolsets);
    if (!planned) {
      notUnderstood.push(wish.text);
      earlier = undefined;
      continue;
    }
    const key = JSON.stringify(planned);
    const step = steps.get(key) ?? { id: `step${steps.size + 1}`, ...planned };
    steps.set(key, step);
    earlier = (searchFor(wish) ? undefined : files) ?? filesFrom(step, call);
  }
  return { steps: [...steps.values()], notUnderstood };
}
