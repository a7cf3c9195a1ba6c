import { posix } from 'node:path';
import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { describeLimit } from '../../core/limits.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Command, commandSchema, type Purpose, spoken } from '../commands/command.ts';
import { commandFor, commandsAt, type ProjectCommands, projectCommands } from '../commands/find.ts';
import { narrowed } from '../commands/narrow.ts';
import { liesIn } from '../inventory/packages.ts';
import { maskForProject } from '../secrets/output-masking.ts';
import { buildDiagnostics, diagnosticSchema } from '../workbench/c/diagnostics.ts';
import { withSanitizers } from '../workbench/c/sanitized-build.ts';
import { parseSanitizerReport, reportSchema } from '../workbench/c/sanitizer.ts';
import { type Ran, runSteps } from '../workbench/run-steps.ts';
import { projectErrors } from './failures/diagnose.ts';
import { diagnosisSchema } from './failures/diagnosis.ts';
import { logLines } from './failures/failure.ts';

export const ranSchema = z.object({
  success: z.boolean(),
  exitCode: z.int().nullable(),
  ...commandSchema.pick({ command: true, cwd: true, before: true, evidence: true }).shape,
  failures: z.array(
    diagnosisSchema.shape.errors.element.extend({ file: z.string().optional(), line: z.int().optional() }),
  ),
  failedTests: z.array(z.string()).describe('Each can be given as filter.'),
  diagnostics: z.array(diagnosticSchema).optional().describe("A C compiler's errors and warnings."),
  report: reportSchema.optional().describe("A sanitizer's error."),
  output: z.string().describe('The end of what it printed.'),
  durationMs: z.int(),
  timedOut: z.boolean(),
  sandboxed: z.boolean(),
});

export interface CommandRequest {
  purpose: Purpose;
  path?: string;
  filter?: string;
  sanitize?: boolean;
  network?: boolean;
  timeoutMs?: number;
}

const MOST_NAMED = 10;
const NEEDS_NETWORK =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|Connection refused|name resolution|Network is unreachable|offline/i;

function choose(
  project: ProjectCommands,
  { purpose, path = '.', filter = '' }: CommandRequest,
  { warn }: Control,
): Command {
  const all = commandsAt(project, path).filter((command) => command.purpose === purpose);
  const named = filter.split(/::| > /)[0] ?? '';
  const holders = [...project.survey.files].filter((file) => liesIn(path, file) && `/${file}`.endsWith(`/${named}`));
  const place = holders.length === 1 ? (holders[0] ?? path) : path;
  const chosen = commandFor(project, purpose, place) ?? (all.length === 1 ? all[0] : undefined);
  const folders = (commands: Command[]): string =>
    [...new Set(commands.map(({ owner }) => owner?.folder ?? '.'))].slice(0, MOST_NAMED).join(', ');
  if (!chosen && all.length > 0)
    throw new BylawError('invalid_argument', `Several packages have a ${purpose} command: ${folders(all)}.`, [
      'Name one in path.',
    ]);
  if (!chosen)
    throw new BylawError('not_found', `No file of the project names a ${purpose} command for ${path}.`, [
      'list_project_commands shows those that it has. A script, a Makefile target or a line in AGENTS.md adds one.',
    ]);
  const others = all.filter(({ owner }) => chosen.owner && owner?.toolchain !== chosen.owner.toolchain);
  if (place === path && others.length > 0)
    warn?.(
      `Other packages have their own command, which did not run: ${folders(others)}. Name one of their files in path.`,
    );
  return chosen;
}

/** A filter that matches no test passes in most runners. */
function ranNoTest({ tools: [tool] }: Command, log: string): boolean {
  return tool?.ran !== undefined && !new RegExp(tool.ran, 'm').test(log);
}

function warnOfCause(command: Command, ran: Ran, network: boolean, { warn }: Control): void {
  if (ran.timedOut) warn?.(`It ran out of time. The most is ${describeLimit('commandMs')} (BYLAW_MAX_COMMAND_MS).`);
  if (ran.exitCode === 0) return;
  if (ran.exitCode === 127)
    warn?.('A program is missing. The sandbox has those on the PATH, in node_modules and in .venv.');
  if (command.services) warn?.(`CI starts these beside it: ${command.services.join(', ')}.`);
  if (ran.sandboxed && !network && (command.services || NEEDS_NETWORK.test(ran.output)))
    warn?.('The sandbox has no network, not even to this machine. If it needs one, pass network: true.');
}

/** Runs a command with what must come before it, and reads its output against the project. */
export async function runCommand(
  workspace: Workspace,
  command: Command,
  options: Pick<CommandRequest, 'network' | 'timeoutMs'>,
  control: Control,
): Promise<z.output<typeof ranSchema> & { log: string }> {
  const { cwd, before = [], env, evidence } = command;
  const ran = await runSteps(workspace, [...before, command.command], { cwd, env, ...options }, control);
  warnOfCause(command, ran, options.network ?? false, control);
  const log = logLines(ran.output).join('\n');
  const isC = command.owner?.toolchain === 'c';
  const report = isC ? parseSanitizerReport(log, workspace, cwd) : undefined;
  // Undefined behaviour is reported, and the program goes on.
  const success = ran.exitCode === 0 && !report;
  const files = success ? [] : await listFiles(workspace, '.', control);
  const { errors, failedTests } = await projectErrors(workspace, success ? '' : log, files, control, cwd);
  const lines = (await maskForProject(workspace, log.slice(-20_000))).replaceAll(`${workspace.root}/`, '').split('\n');
  const tail = lines.filter((line) => line.trim()).slice(success || errors.length > 0 ? -8 : -40);
  return {
    success,
    exitCode: ran.exitCode,
    command: ran.steps.at(-1) ?? command.command,
    cwd,
    ...(ran.steps.length > 1 && { before: ran.steps.slice(0, -1) }),
    evidence,
    failures: errors.map((error) => ({ file: error.frames[0]?.file, line: error.frames[0]?.line, ...error })),
    failedTests,
    ...(isC && { diagnostics: buildDiagnostics(log, workspace, cwd), report }),
    output: tail.join('\n').slice(-3000),
    durationMs: ran.durationMs,
    timedOut: ran.timedOut,
    sandboxed: ran.sandboxed,
    log,
  };
}

export async function runProjectCommand(
  workspace: Workspace,
  request: CommandRequest,
  control: Control,
): Promise<z.output<typeof ranSchema>> {
  const { path = '.', filter, sanitize } = request;
  if (!workspace.stat(path))
    throw new BylawError('not_found', `${path} does not exist.`, ['Name a file or a folder of the package.']);
  const project = await projectCommands(workspace, control, path);
  const whole = choose(project, request, control);
  const isTestFile =
    /test|e2e/.test(request.purpose) && project.survey.packages.some(({ tests }) => tests.includes(path));
  const isInFile = isTestFile && !filter?.includes(posix.basename(path)) && !(filter && path.endsWith('.py'));
  const selection = isInFile ? [path, filter].filter(Boolean).join(' > ') : filter;
  const part = selection ? narrowed(project.survey, whole, [selection]) : undefined;
  if (selection && !part) control.warn?.(`${spoken(whole)} cannot select that, so all of it ran.`);
  const command = sanitize ? withSanitizers(part ?? whole, control) : (part ?? whole);
  const { log, ...result } = await runCommand(workspace, command, request, control);
  if (!part || !result.success || !ranNoTest(part, log)) return result;
  control.warn?.(`No test matches "${selection}".`);
  return { ...result, success: false };
}
