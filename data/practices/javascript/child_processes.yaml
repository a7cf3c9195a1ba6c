title: Run programs without a shell
keywords: [command injection, exec, spawn, execFile]
description: >-
  `exec` gives its text to a shell, where `;` or `$(...)` in a file name starts another command. `execFile` and
  `spawn` pass each argument as it is.
bad: |
  import { execSync } from 'node:child_process';

  export function compress(file) {
    execSync(`gzip ${file}`);
  }
good: |
  import { execFileSync } from 'node:child_process';

  export function compress(file) {
    execFileSync('gzip', ['--', file]);
  }
trade_offs: >-
  Pipes and globs must be done in code, and on Windows `.cmd` files do not start without a shell.
links:
  - https://nodejs.org/api/child_process.html#child_processexecfilefile-args-options-callback
related: [javascript/query_parameters]
