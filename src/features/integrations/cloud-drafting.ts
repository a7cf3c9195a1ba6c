import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { explainModelFailure, openModel } from '../../core/model/model.ts';
import { readData } from '../../core/package.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { projectMasker } from '../secrets/project-scanner.ts';
import { type CloudCommand, cliOf, cloudCommand, type Provider } from './cloud-command.ts';

interface Wish {
  provider: Provider;
  action?: string;
  parameters: Record<string, unknown>;
  llmInstructions?: string;
}

const draftSchema = z.object({
  action: z.string(),
  options: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
});

async function draft(workspace: Workspace, wish: Wish, control: Control): Promise<z.output<typeof draftSchema>> {
  const { program, reads, options } = cliOf(wish.provider);
  const model = await openModel({ mask: projectMasker(workspace, control), signal: control.signal });
  const { value } = await model.ask({
    instructions: readData('outside/command-instructions.md'),
    prompt: `CLI: ${program}\nReads: ${reads.join(', ')}\nTheir options: ${options.join(', ')}\nAction: ${wish.action ?? 'any'}\n\nRequest: ${wish.llmInstructions}`,
    schema: draftSchema,
  });
  const { data } = draftSchema.safeParse(value);
  if (data) return data;
  throw new BylawError('unavailable', `${model.name} did not answer with a command.`, [
    'Write the command yourself, in action and parameters.',
  ]);
}

/** The command as given or, without parameters, as the model writes it from words. Both pass the same guard. */
export async function commandFor(workspace: Workspace, wish: Wish, control: Control): Promise<CloudCommand> {
  const { provider, action, parameters, llmInstructions } = wish;
  const asGiven = (): CloudCommand => cloudCommand(provider, action ?? '', parameters);
  if (!llmInstructions?.trim()) return asGiven();
  if (action && Object.keys(parameters).length > 0) {
    control.warn?.('llmInstructions was not used, since action and parameters say what to run.');
    return asGiven();
  }
  const drafted = await draft(workspace, wish, control).catch((error: unknown) => {
    if (!action) throw error;
    control.warn?.(`llmInstructions was not used. ${explainModelFailure(error)}`);
  });
  if (!drafted) return asGiven();
  const options = drafted.options.map(({ name, values }) => [name, values.length > 0 ? values : true]);
  return cloudCommand(provider, drafted.action, { ...Object.fromEntries(options), ...parameters });
}
