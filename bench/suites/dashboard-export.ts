import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from 'es-toolkit';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { BYLAW, type Comparison, childrenOf, cpuTimeOf, memoryOf, run, scratchFolder } from '../measure.ts';

const FEWER_FILES = 4600;
const RULES = '- { id: apart, in: src/p1/**, forbid-import: src/p0/** }\n- { id: acyclic, no-cycles: true }\n';

/** Ten files make a module, and the modules are of TypeScript and Python in turn. */
const isPython = (index: number): boolean => Math.floor(index / 10) % 2 === 1;
const nameOf = (index: number): string => `p${Math.floor(index / 200)}/m${Math.floor(index / 10)}/f${index}`;

/** About 3 KB with one import, and in Python with one finding. */
function textOf(index: number): string {
  const other = index - 20 * Math.ceil(index / 70);
  const notes = `${isPython(index) ? '#' : '//'} The quick note on this function goes here, number ${index}.\n`.repeat(
    60,
  );
  if (other < 0 || other === index) return notes;
  return isPython(index)
    ? `from src.${nameOf(other).replaceAll('/', '.')} import f${other}\n${notes}\n\ndef f${index}(items: list = []) -> list:\n    return [f${other}, items]\n`
    : `import { f${other} } from '../../${nameOf(other)}';\n${notes}export function f${index}(a: number) {\n  return [f${other}, a];\n}\n`;
}

/** The CPU time of a first export with its analysers, and the peak memory of its main process. */
async function measure(files: number): Promise<{ time: number; memory: number }> {
  const root = scratchFolder();
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('.bylaw/rules/all.yaml', RULES);
  for (let index = 0; index < files; index++)
    write(`src/${nameOf(index)}.${isPython(index) ? 'py' : 'ts'}`, textOf(index));
  await sleep(TIMESTAMP_GRAIN_MS);
  let memory = 0;
  const times = new Map<number, number>();
  let watch: NodeJS.Timeout | undefined;
  const onSpawn = (pid: number): void => {
    watch = setInterval(() => {
      memory = Math.max(memory, memoryOf(pid, 'peak'));
      for (const each of [pid, ...childrenOf(pid)]) times.set(each, Math.max(times.get(each) ?? 0, cpuTimeOf(each)));
    }, 50);
  };
  const args = [BYLAW, 'ui', '--root', root, '--export', scratchFolder()];
  await run(process.execPath, args, { onSpawn }).finally(() => clearInterval(watch));
  return { time: sum([...times.values()]), memory };
}

export async function dashboardExport(): Promise<Comparison[]> {
  const [small, large] = [await measure(FEWER_FILES), await measure(10 * FEWER_FILES)];
  return [
    {
      what: 'CPU time of a cold `ui --export`, 46,000 files',
      unit: 'ms',
      ours: large.time,
      peer: 'the same with 4,600',
      theirs: small.time,
      atMost: 12,
    },
    {
      what: 'Peak memory of its main process',
      unit: 'MB',
      ours: large.memory,
      peer: 'The limit',
      theirs: 1000,
      atMost: 1,
    },
  ];
}
