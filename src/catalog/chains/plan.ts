import * as z from 'zod';
import { skip } from '../../core/scope.ts';
import type { Call } from '../call.ts';
import { availableToolsets, searchTools } from '../gateway/search.ts';
import type { Tool } from '../tool.ts';
import type { Step } from './step.ts';
import { CHAIN_TOOL } from './validate.ts';

const BETWEEN_WISHES = /[;\n]|[.?!]\s+|,?\s+(?:and\s+)?(?:then|after that|afterwards|finally)\s+|,?\s+and\s+|,\s+/i;
const TAKES_WORDS = ['question', 'query', 'keyword', 'goal', 'topic'];

function pathIn(wish: string, { workspace }: Call): string | undefined {
  return wish.match(/[\w@.-]*[/.][\w@./-]*[\w/]/g)?.find((path) => {
    try {
      return workspace.stat(path) !== undefined;
    } catch (error) {
      return !skip(path, error);
    }
  });
}

/** What the words of a wish can supply: its text, and a path that it names. */
function argumentsFor(tool: Tool, wish: string, path: string | undefined): Step['arguments'] {
  const args: Step['arguments'] = {};
  const words = TAKES_WORDS.find((name) => tool.input[name] && !z.safeParse(tool.input[name], undefined).success);
  if (words)
    args[words] = /\b(?:about|for|on) (.+)/i.exec(words === 'question' || words === 'goal' ? '' : wish)?.[1] ?? wish;
  const place = tool.paths?.find((name) => /^(paths?|filePath)$/.test(name) && name in tool.input);
  if (place && path) args[place] = place === 'paths' ? [path] : path;
  return args;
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
  for (const wish of request.split(BETWEEN_WISHES).filter((part) => part.trim())) {
    const path = pathIn(wish, call);
    const matches = searchTools(toolsets, path ? wish.replace(path, 'file') : wish)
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
