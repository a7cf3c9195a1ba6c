import { BylawError, type ErrorReport, reportError } from '../../core/errors.ts';
import { didYouMean } from '../../core/suggest.ts';
import type { Request } from '../call.ts';
import { parseArguments } from '../pipeline/arguments.ts';
import { permissionsOf, permit } from '../pipeline/permissions.ts';
import type { Tool } from '../tool.ts';
import { type Citation, citationsIn, replaceCitations } from './citations.ts';
import type { Step } from './step.ts';

export interface ChainProblem extends Omit<ErrorReport, 'details'> {
  step: string;
}

export const CHAIN_TOOL = 'tool_chain_orchestrator';

const invalid = (message: string, ...fixes: string[]): BylawError => new BylawError('invalid_argument', message, fixes);

function checkCitation(
  { text, step, keys: [field = ''] }: Citation,
  earlier: ReadonlyMap<string, Tool | undefined>,
): void {
  if (!earlier.has(step))
    throw invalid(`${text} cites "${step}", which is no earlier step.`, `If it is plain text, write it as $${text}.`);
  const tool = earlier.get(step);
  if (!tool?.output || tool.openEnded) return;
  const fields = [...Object.keys(tool.output), ...(tool.paged ? ['total', 'nextCursor'] : [])];
  if (!fields.includes(field))
    throw invalid(
      `${text} cites no field of ${tool.name}, which gives ${fields.join(', ')}.`,
      ...didYouMean(field, fields),
    );
}

/** An argument that holds a citation has no value yet, so it is checked when its step runs. */
function checkCall(tool: Tool, step: Step, request: Request): void {
  const entries = Object.entries(step.arguments);
  const pending = entries.filter(([, value]) => citationsIn(value).length > 0).map(([name]) => name);
  const given = replaceCitations(step.arguments, ({ text }) => text);
  const { values } = parseArguments(tool, given, pending);
  // Until every value is known, only what the tool always needs can be refused.
  if (pending.length === 0 || !tool.effectsOf)
    permit(tool, values, { ...request, permissions: permissionsOf(tool, request.permissions) });
}

function checkStep(step: Step, earlier: Map<string, Tool | undefined>, request: Request): void {
  const isTaken = earlier.has(step.id);
  const before = new Map(earlier);
  earlier.set(step.id, undefined);
  if (isTaken) throw invalid(`Two steps have the id "${step.id}".`, 'Give each step its own.');
  const tool = request.catalog.tool(step.tool);
  earlier.set(step.id, tool);
  // Such a step could start the chain again, without end.
  if (!tool.output || tool.name === CHAIN_TOOL)
    throw invalid(`${tool.name} runs other tools, so it cannot be a step.`, 'Name those tools as steps.');
  for (const citation of citationsIn(step.arguments)) checkCitation(citation, before);
  checkCall(tool, step, request);
}

/** What can be known to be wrong with a chain before it runs: the first fault of each step. */
export function validateChain(steps: readonly Step[], request: Request): ChainProblem[] {
  const earlier = new Map<string, Tool | undefined>();
  return steps.flatMap((step) => {
    try {
      checkStep(step, earlier, request);
      return [];
    } catch (error) {
      const { type, message, suggestions } = reportError(error);
      return { step: step.id, type, message, suggestions };
    }
  });
}
