import * as z from 'zod';
import { isRecord } from '../../core/documents/document.ts';
import { throwIfCancelled } from '../../core/errors.ts';
import { announce } from '../../core/requests.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Call, Request } from '../call.ts';
import { pagingInput, perTool } from '../schemas.ts';
import type { Tool } from '../tool.ts';
import { parseArguments } from './arguments.ts';
import { LEAN_BUDGET } from './budget.ts';
import { confirm } from './confirm.ts';
import { withinBudget } from './expandable.ts';
import { maskerFor, maskingErrors } from './mask.ts';
import { pageOf, roomBeside } from './paging.ts';
import { permissionsOf, permit } from './permissions.ts';
import { recorded } from './record.ts';

type Result = Record<string, unknown>;

/** The context of one handler, which collects its warnings in `warnings`. */
export function openCall(request: Request, warnings: Set<string>): Call {
  return {
    ...request,
    warn: (message) => void warnings.add(message),
    confirm: (proposal) => confirm(proposal, request),
    callTool: (name, args, options) => {
      const readsOnly = request.readsOnly || options?.readsOnly;
      const permissions = readsOnly ? { ...request.permissions, write: false, execute: false } : request.permissions;
      return callTool(name, args, { ...request, permissions, readsOnly });
    },
  };
}

function confinePaths(tool: Tool, args: Result, workspace: Workspace): Result {
  const confine = (path: unknown): unknown => {
    if (Array.isArray(path)) return path.map(confine);
    return typeof path === 'string' ? workspace.name(workspace.locate(path)) : path;
  };
  return { ...args, ...Object.fromEntries((tool.paths ?? []).map((name) => [name, confine(args[name])])) };
}

function takePage(field: string, args: Result, result: Result, budget: number): Result {
  const { [field]: list, ...rest } = result;
  const room = roomBeside(rest, budget);
  const { items, ...position } = pageOf(Array.isArray(list) ? list : [], {
    ...z.object(pagingInput).parse(args),
    room,
  });
  return { ...result, [field]: items, ...position };
}

const resultSchemaOf = perTool(({ output, openEnded }) =>
  openEnded ? z.looseObject({ ...output }) : z.object(output),
);

/** Parsing drops fields that the schema does not declare. A result that does not fit it is a bug. */
function conformResult(tool: Tool, result: Result): Result {
  if (!tool.output) return result;
  const { total, nextCursor } = result;
  return {
    ...resultSchemaOf(tool).parse(result),
    ...(total !== undefined && { total }),
    ...(nextCursor !== undefined && { nextCursor }),
  };
}

function budgetFor(tool: Tool, args: Result, { budget }: Request): number {
  // A terminal has no budget, and shows everything.
  if (budget === Infinity || tool.whole || tool.roomy || args.limit !== undefined) return budget;
  return Math.min(budget, LEAN_BUDGET, tool.budgetOf?.(args) ?? Infinity);
}

async function answerCall(tool: Tool, given: unknown, request: Request): Promise<Result> {
  const { values, ignored } = parseArguments(tool, given ?? {});
  permit(tool, values, request);
  const workspace =
    typeof values.projectPath === 'string' ? request.workspace.within(values.projectPath) : request.workspace;
  const args = confinePaths(tool, values, workspace);

  const budget = budgetFor(tool, args, request);
  const warnings = new Set<string>();
  throwIfCancelled(request.signal);
  const call = openCall({ ...request, workspace, budget }, warnings);
  const mask = maskerFor([request.workspace, workspace], call);
  const answer = await maskingErrors(mask, () => tool.run(args, call));
  const notes = {
    ...(warnings.size > 0 && { warnings: [...warnings] }),
    ...(ignored.length > 0 && { ignoredArguments: ignored }),
  };

  const page = tool.paged
    ? takePage(tool.paged, { ...args, limit: args.limit ?? tool.pageSize }, { ...answer, ...notes }, budget)
    : answer;
  const result = await mask({ ...conformResult(tool, page), ...notes });
  return tool.whole ? result : withinBudget(result, { ...request, budget }, tool.paged);
}

/** The one path of every tool call: validate, permit, confine paths, run, page, mask, fit the budget, and record. */
export async function callTool(name: string, given: unknown, request: Request): Promise<Result> {
  const tool = request.catalog.tool(name);
  announce('tool', name, isRecord(given) ? Object.keys(given) : []);
  const permissions = permissionsOf(tool, request.permissions);
  return recorded(tool, given, request.workspace, () => answerCall(tool, given, { ...request, permissions }));
}

/** A tool's whole answer, for a resource or a prompt that shows it. It only reads, and is not recorded as a call. */
export function answerOf(tool: Tool, args: object, request: Request): Promise<Result> {
  const permissions = { write: false, execute: false, network: false };
  return answerCall(tool, args, { ...request, permissions, readsOnly: true, budget: Infinity });
}
