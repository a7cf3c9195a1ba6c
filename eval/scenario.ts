import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { RunningServer } from '../bench/client.ts';
import { conform } from '../src/core/documents/document.ts';
import { parseYaml } from '../src/core/documents/yaml.ts';
import { packagePath } from '../src/core/package.ts';
import { Workspace } from '../src/core/workspace/workspace.ts';

const stepSchema = z.union([
  z.strictObject({ file: z.string(), write: z.string() }),
  z.strictObject({ file: z.string(), replace: z.string(), with: z.string() }),
  z.strictObject({ remove: z.string() }),
  z.strictObject({ call: z.string(), arguments: z.record(z.string(), z.unknown()).default({}) }),
]);

const scenarioSchema = z.strictObject({
  task: z.string(),
  example: z.string().optional(),
  seed: z.array(stepSchema).default([]),
  finds: z.array(z.string()).min(1),
  solution: z.array(stepSchema).min(1),
});

export type Scenario = z.output<typeof scenarioSchema> & { name: string; folder: string };

export function loadScenario(nameOrFolder: string): Scenario {
  const builtIn = packagePath('eval', 'scenarios', nameOrFolder);
  const folder = existsSync(builtIn) ? builtIn : resolve(nameOrFolder);
  const file = join(folder, 'scenario.yaml');
  const scenario = conform(parseYaml(readFileSync(file, 'utf8'), file), scenarioSchema, 'See docs/evaluation.md.');
  return { ...scenario, name: basename(folder), folder };
}

export async function applySteps(steps: Scenario['seed'], root: string, server: RunningServer): Promise<void> {
  const workspace = new Workspace({ root });
  for (const step of steps) {
    if ('call' in step) {
      await server.call(step.call, { ...step.arguments, projectPath: root });
    } else if ('remove' in step) {
      rmSync(workspace.locate(step.remove), { recursive: true });
    } else if ('write' in step) {
      mkdirSync(dirname(workspace.locate(step.file)), { recursive: true });
      writeFileSync(workspace.locate(step.file), step.write);
    } else {
      const { text } = workspace.read(step.file);
      if (!text.includes(step.replace)) throw new Error(`${step.file} does not hold ${JSON.stringify(step.replace)}.`);
      writeFileSync(
        workspace.locate(step.file),
        text.replace(step.replace, () => step.with),
      );
    }
  }
}

/** Builds the broken project: an example, the scenario's own files over it, then its seed. */
export async function seed(
  { example, folder, seed: steps }: Scenario,
  root: string,
  server: RunningServer,
): Promise<void> {
  if (example) cpSync(packagePath('examples', example), root, { recursive: true });
  if (existsSync(join(folder, 'files'))) cpSync(join(folder, 'files'), root, { recursive: true });
  await applySteps(steps, root, server);
}
