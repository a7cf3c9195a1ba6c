// The entry point of a resident process.

import { openWorkspace } from '../core/workspace/root.ts';
import { inspect } from '../lsp/inspect.ts';
import { Resident } from '../resident/server.ts';
import { warmUp } from '../resident/warm-up.ts';
import { run } from './run.ts';

const [root = ''] = process.argv.slice(2);

await new Resident(root, (work) =>
  work.kind === 'command' ? run(work.args, work.input) : inspect(openWorkspace({ root }), work.path, work.text),
).listen();
// A broken project is for a request to report.
await warmUp(openWorkspace({ root })).catch(() => {});
