import * as z from 'zod';
import { skip } from '../../core/scope.ts';
import { wordsIn } from '../../core/words.ts';
import type { Call } from '../call.ts';
import { availableToolsets, searchTools } from '../gateway/search.ts';
import type { Tool } from '../tool.ts';
import type { Step } from './step.ts';
import { CHAIN_TOOL } from './validate.ts';

const BETWEEN_WISHES = /[;\n]|[.?!]\s+|,?\s+(?:and\s+)?(?:then|after that|afterwards|finally)\s+|,?\s+and\s+|,\s+/i;
const TAKES_WISH = ['question', 'goal'];
const TAKES_SUBJECT = ['query', 'keyword', 'topic'];
/** No tool is named for the subject of such a question. */
const ABOUT_THE_PROJECT = /^\s*(why|how (do|does|is|are)|where (is|are|do|does))\b/i;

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
  const words = new Set<unknown>(wordsIn(wish.toLowerCase()));
  return choices instanceof z.ZodEnum ? choices.options.find((option) => words.has(option)) : undefined;
}

function argumentsFor({ input }: Tool, wish: string, path: string | undefined): Step['arguments'] {
  const values = Object.entries(input).map(([name, field]) => [name, valueFor(name, field, wish)]);
  const place = ['paths', 'path', 'filePath'].find((name) => name in input);
  if (place && path) values.push([place, place === 'paths' ? [path] : path]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function isComplete({ input }: Tool, args: Step['arguments']): boolean {
  return Object.entries(input).every(([name, field]) => z.safeParse(field, args[name]).success);
}

/** Of the few best matches, one that can be called as it stands is of more use than one that lacks an argument. */
const CANDIDATES = 3;

/** A step for each wish of a request, chosen by the words of the tools' descriptions. */
export function planChain(request: string, allowed: readonly string[] | undefined, call: Call): Step[] {
  const isAllowed = ({ name }: Tool): boolean => name !== CHAIN_TOOL && (!allowed?.length || allowed.includes(name));
  const toolsets = availableToolsets(call).map((toolset) => ({ ...toolset, tools: toolset.tools.filter(isAllowed) }));
  const steps = new Map<string, Step>();
  let path: string | undefined;
  for (const wish of request.split(BETWEEN_WISHES).filter((part) => part.trim())) {
    const named = pathIn(wish, call);
    path = named ?? (/\b(it|its|them)\b/i.test(wish) ? path : undefined);
    const words = named ? wish.replace(named, 'file') : wish;
    const matches = searchTools(toolsets, ABOUT_THE_PROJECT.test(wish) ? 'perform_research' : words)
      .slice(0, CANDIDATES)
      .map(({ tool }) => ({ tool, args: argumentsFor(tool, wish.trim(), path) }));
    const best = matches.find(({ tool, args }) => isComplete(tool, args)) ?? matches[0];
    if (!best) {
      call.warn(`No tool matches "${wish.trim()}".`);
      continue;
    }
    const key = JSON.stringify([best.tool.name, best.args]);
    if (!steps.has(key)) steps.set(key, { id: `step${steps.size + 1}`, tool: best.tool.name, arguments: best.args });
  }
  return [...steps.values()];
}
