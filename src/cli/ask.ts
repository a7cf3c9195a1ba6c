import { createInterface } from 'node:readline';
import type { Confirmation } from '../catalog/call.ts';

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && !process.stdin.readableEnded;
}

export function askYesOrNo(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise<boolean>((resolve) => {
    terminal.on('close', () => resolve(false));
    terminal.question(`${question} [y/N] `, (answer) => resolve(/^y(es)?$/i.test(answer.trim())));
  }).finally(() => terminal.close());
}

export async function askInTerminal(question: string): Promise<Confirmation> {
  if (!canAsk()) {
    return { confirmed: false, reason: 'Nobody could be asked, because the command does not run in a terminal.' };
  }
  const confirmed = await askYesOrNo(`${question}\n\nAllow this?`);
  return { confirmed, reason: confirmed ? 'The person confirmed.' : 'The person declined.' };
}
