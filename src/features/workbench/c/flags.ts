import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { readDataTable } from '../../../core/package.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

const table = lazy(() => {
  const list = z.array(z.string());
  const { allowed, ...rest } = z
    .object({ allowed: list, withPath: list, withValue: list })
    .parse(readDataTable('compiler-flags.yaml'));
  return { allowed: new RegExp(`^(?:${allowed.join('|')})$`), ...rest };
});

function refused(flag: string): BylawError {
  return new BylawError('invalid_argument', `The flag "${abbreviate(flag)}" is not one that compile_c passes on.`, [
    flag.startsWith('-o') ? 'Name the file to write in output.' : 'Give each flag as an entry of its own.',
    'Allowed are -O, -g, -std=, -W, -D, -U, -I, -L, -l, -c, -pthread, and the common -f, -m and -Wl, options.',
  ]);
}

/** The flags as the compiler gets them. Paths become absolute, so that none can be read as an option or an @file. */
export function checkFlags(workspace: Workspace, given: readonly string[]): string[] {
  const { allowed, withPath, withValue } = table();
  const checked: string[] = [];
  const remaining = given.values();
  for (const first of remaining) {
    const flag = [...withPath, ...withValue].includes(first) ? first + (remaining.next().value ?? '') : first;
    const option = withPath.find((name) => flag.startsWith(name) && flag !== name);
    if (option) checked.push(option, workspace.locate(flag.slice(option.length)));
    else if (allowed.test(flag)) checked.push(flag);
    else throw refused(flag);
  }
  return checked;
}
