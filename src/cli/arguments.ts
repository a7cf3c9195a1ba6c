// The little that must be known of a command line before Commander is loaded.

import type { GuardRequest } from '../agents/event.ts';

export function commandIn(args: readonly string[]): string | undefined {
  return args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--root');
}

export function rootIn(args: readonly string[]): string | undefined {
  const words = args.flatMap((arg) => (arg.startsWith('--root=') ? ['--root', arg.slice('--root='.length)] : arg));
  return words.includes('--root') ? words[words.lastIndexOf('--root') + 1] : undefined;
}

/** What `hook` is asked, if it has no options but those that `init` writes. */
export function plainHookRequest(args: readonly string[]): Pick<GuardRequest, 'client' | 'access'> | undefined {
  const options = new Map<string, string>();
  for (let index = 1; index < args.length; index += 2) {
    const [name = '', value] = args.slice(index);
    if (value === undefined || !['--client', '--root'].includes(name)) return undefined;
    options.set(name, value);
  }
  if (args[0] !== 'hook') return undefined;
  return { client: options.get('--client'), access: { root: options.get('--root') } };
}

/** Clients take 2 from a hook as a denial, so a hook that fails gives 1. Elsewhere 1 means findings. */
export function failureCode(args: readonly string[]): 1 | 2 {
  return commandIn(args) === 'hook' ? 1 : 2;
}
