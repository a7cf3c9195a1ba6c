import type { Tool } from '../catalog/tool.ts';
import type { Control } from '../core/async.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { printWarning, withProgress } from './terminal.ts';

const masking = (): Promise<typeof import('../catalog/pipeline/mask.ts')> => import('../catalog/pipeline/mask.ts');

/** What no tool gave is masked as a tool's result would be, before it is printed. */
export async function masked<Value>(workspace: Workspace, value: Value | Promise<Value>): Promise<Value> {
  const ready = await value;
  return (await masking()).maskerFor([workspace], {})(ready);
}

/** Runs work that shows its progress and its warnings. Those and its errors are masked. */
export async function inTerminal<Result>(
  workspace: Workspace,
  work: (control: Required<Omit<Control, 'signal'>>) => Promise<Result>,
): Promise<Result> {
  const { maskerFor, maskingErrors } = await masking();
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const mask = maskerFor([workspace], { warn });
  try {
    return await maskingErrors(mask, () => withProgress((progress) => work({ warn, progress })));
  } finally {
    for (const warning of await mask([...warnings])) printWarning(warning);
  }
}

/** A tool's result, through the whole pipeline. It takes the tool itself, so that a command loads no other. */
export async function callInTerminal<Result>(workspace: Workspace, tool: Tool, args: object): Promise<Result> {
  const [{ Catalog }, { callTool }] = await Promise.all([
    import('../catalog/catalog.ts'),
    import('../catalog/pipeline/call-tool.ts'),
  ]);
  const request = {
    catalog: new Catalog([{ name: 'command', description: '', tools: [tool] }]),
    workspace,
    // A person's own checkout is never a replica.
    permissions: { write: true, execute: false, network: false },
    budget: Infinity,
  };
  const { warnings, ...result } = await withProgress((progress) => callTool(tool.name, args, { ...request, progress }));
  if (Array.isArray(warnings)) for (const warning of warnings) printWarning(warning);
  // The pipeline has held the result to the tool's schema.
  return result as Result;
}
