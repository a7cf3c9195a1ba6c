import { createInterface } from 'node:readline';
import type { Confirmation } from '../catalog/call.ts';

export async function askInTerminal(question: string): Promise<Confirmation> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || process.stdin.readableEnded) {
    return { confirmed: false, reason: 'Nobody could be asked, because the command does not run in a terminal.' };
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.on('close', () => resolve('')).question(`${question}\n\nAllow this? [y/N] `, resolve);
  });
  terminal.close();
  const confirmed = /^y(es)?$/i.test(answer.trim());
  return { confirmed, reason: confirmed ? 'The person confirmed.' : 'The person declined.' };
}
