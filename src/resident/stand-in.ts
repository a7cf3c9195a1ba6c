import type { Printed, Surroundings } from './protocol.ts';

/** What the resident keeps follows from these, so it cannot take on other values for them. */
const FIXED = /^(BYLAW_(MAX_\w+|EMBEDDING_MODEL)|GIT_(DIR|WORK_TREE|INDEX_FILE)|XDG_CACHE_HOME)$/;

export function canStandIn({ env }: Surroundings): boolean {
  return Object.keys({ ...env, ...process.env }).every((name) => !FIXED.test(name) || env[name] === process.env[name]);
}

/** Runs `work` in the caller's folder and environment, and collects what it prints. One call at a time. */
export async function standIn<Value>(
  { cwd, env, isTTY }: Surroundings,
  showProgress: (text: string) => void,
  work: () => Promise<Value>,
): Promise<Printed & { value: Value }> {
  const home = process.cwd();
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    process[name].isTTY = isTTY[name];
    process[name].write = (text: string | Uint8Array): boolean => {
      // The rest is held back, so that nothing is printed twice if the caller has to take over.
      if (name === 'stderr' && /^\r[^\n]*$/.test(String(text))) showProgress(String(text));
      else printed[name] += text;
      return true;
    };
  }
  try {
    const value = await work();
    return { ...printed, value };
  } finally {
    for (const stream of [process.stdout, process.stderr]) stream.write = (): boolean => true;
    process.chdir(home);
  }
}
