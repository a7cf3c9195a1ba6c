import { differenceBy } from 'es-toolkit';
import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { type Finding, findingSchema } from '../../core/finding.ts';
import { enforceSize } from '../../core/limits.ts';
import { type CheckResult, type Scope, unsavedFile } from '../../core/scope.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { checkAgainst, loadTriedBylaws, wholeProject } from '../../features/compliance/bylaws.ts';
import { selectFiles } from '../../features/review/project/select.ts';
import { concludeReview } from '../../features/review/review.ts';
import { readsOf } from '../../features/rules/content/check.ts';
import { evaluateRules } from '../../features/rules/evaluate.ts';
import { acceptRules } from '../../features/rules/given.ts';
import type { LoadedRule } from '../../features/rules/rule.ts';
import { kindOf } from '../../features/rules/schema.ts';
import { refuseBrokenRules } from '../../features/rules/verify.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

interface Subject {
  path?: string;
  fileContent?: string;
  command?: string;
  commitMessage?: string;
  changes?: { path: string; text: string | null }[];
}

/** The project with the changes laid over it. A deletion can break a rule on any file, so then all are looked at. */
async function checkChanges(
  rules: LoadedRule[],
  changes: NonNullable<Subject['changes']>,
  more: Partial<Scope>,
  call: Call,
): Promise<CheckResult> {
  const overlay = new Map(
    changes.map(({ path, text }) => [
      call.workspace.name(call.workspace.locate(path)),
      text === null ? null : Buffer.from(text),
    ]),
  );
  const changed = [...overlay.keys()];
  const workspace = call.workspace.showing(overlay);
  const scope = {
    ...call,
    ...more,
    workspace,
    files: changed.filter((path) => overlay.get(path)),
    changed,
    noCache: true,
  };
  const own = await concludeReview(scope, [await evaluateRules(rules, scope)]);
  const spanning = rules.filter((rule) => !readsOf(rule) && !kindOf(rule.definition).kind.readsOneFile);
  if (scope.files.length === changed.length || spanning.length === 0) return own;
  const inWhole = async (side: Workspace): Promise<Finding[]> =>
    (await checkAgainst(spanning, await wholeProject(side, call))).findings;
  const keyOf = ({ rule, file, issue }: Finding): string => JSON.stringify([rule, file, issue]);
  const caused = differenceBy(await inWhole(workspace), [...(await inWhole(call.workspace)), ...own.findings], keyOf);
  return { ...own, findings: [...own.findings, ...caused] };
}

async function check(
  rules: LoadedRule[],
  { path, fileContent, command, commitMessage, changes }: Subject,
  call: Call,
): Promise<CheckResult> {
  if (command !== undefined) enforceSize('fileBytes', 'command', command);
  const more = {
    ...(command !== undefined && { command: { line: command, cwd: path } }),
    ...(commitMessage !== undefined && { messages: [{ text: commitMessage }] }),
  };
  if (changes) return checkChanges(rules, changes, more, call);
  let scope: Scope = { ...call, ...more, files: [] };
  if (fileContent !== undefined) {
    enforceSize('fileBytes', 'fileContent', fileContent);
    const file = unsavedFile(path ?? 'content', fileContent.replace(/^\ufeff/, ''));
    scope = { ...scope, files: [file.path], unsaved: new Map([[file.path, file]]) };
  } else if (Object.keys(more).length === 0)
    scope = (await selectFiles(call.workspace, { paths: [path ?? '.'] }, call)).scope;
  return concludeReview(scope, [await evaluateRules(rules, scope)]);
}

export const validateRules = defineTool({
  name: 'validate_rules',
  title: 'Check code against rules',
  description:
    "Check a file, a folder, unsaved text, a shell command, a commit message, a set of changes or the whole project against the project's architecture rules, or try out rules that are not saved yet.",
  input: {
    filePath: z
      .string()
      .optional()
      .describe('A file or folder; with command, the folder that it runs in. Default: the whole project.'),
    fileContent: z.string().optional().describe('Text to check in place of what is on disk.'),
    fileName: z.string().optional().describe('The path that fileContent would have, if filePath is not given.'),
    command: z
      .string()
      .optional()
      .describe('A shell line to hold against the rules on commands and messages. It is not run.'),
    commitMessage: z.string().optional(),
    changes: z
      .array(z.object({ path: z.string(), text: z.string().nullable() }))
      .optional()
      .describe('Files to lay over the project, as one change. A text of null deletes.'),
    rules: z
      .array(z.record(z.string(), z.unknown()))
      .optional()
      .describe(
        "Rules to use instead of the project's: as in a bylaw block, or {id, pattern, severity, message} with a regex to forbid.",
      ),
  },
  unlisted: { adrDirectory },
  ignored: ['validationType', 'reportFormat'],
  paths: ['filePath', 'fileName', 'adrDirectory'],
  output: {
    valid: z.boolean().describe('No rule is broken, though a proposed one may be, and every analysis finished.'),
    violations: z.array(findingSchema),
    rulesChecked: z.int(),
    filesChecked: z.int(),
    skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
  },
  paged: 'violations',
  async run({ filePath, fileContent, fileName, rules: given, adrDirectory: directory, ...others }, call) {
    const rules = given
      ? await acceptRules(given, call.workspace, call)
      : refuseBrokenRules(await loadTriedBylaws(call.workspace, { ...call, directory })).filter(
          ({ state }) => state !== 'off',
        );
    const path = filePath ?? fileName;
    const needsPath = ({ definition }: (typeof rules)[number]): boolean =>
      definition.in !== undefined || !(definition['forbid-text'] ?? definition['require-text']);
    if (path === undefined && fileContent !== undefined && rules.some(needsPath)) {
      throw new BylawError('invalid_argument', 'These rules depend on where fileContent belongs.', [
        'Pass its path as filePath.',
      ]);
    }
    if (rules.length === 0 && others.commitMessage === undefined)
      call.warn('There are no rules to check. generate_rules proposes some.');

    const { findings, examined, skipped } = await check(rules, { path, fileContent, ...others }, call);
    const binding = new Set(rules.filter(({ state }) => state === 'binding').map(({ definition }) => definition.id));
    const valid = !findings.some(({ rule }) => binding.has(rule)) && !skipped.some(({ failed }) => failed);
    return { valid, violations: findings, rulesChecked: rules.length, filesChecked: examined.length, skipped };
  },
});
