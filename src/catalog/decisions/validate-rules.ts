import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { findingSchema } from '../../core/finding.ts';
import { enforceSize } from '../../core/limits.ts';
import { type Scope, unsavedFile } from '../../core/scope.ts';
import { selectFiles } from '../../features/review/project/select.ts';
import { concludeReview } from '../../features/review/review.ts';
import { evaluateRules } from '../../features/rules/evaluate.ts';
import { acceptRules } from '../../features/rules/given.ts';
import { loadRules } from '../../features/rules/load.ts';
import { refuseBrokenRules } from '../../features/rules/verify.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

async function scopeOf(path: string, content: string | undefined, call: Call): Promise<Scope> {
  const { workspace } = call;
  if (content !== undefined) {
    enforceSize('fileBytes', 'fileContent', content);
    return { ...call, files: [path], unsaved: new Map([[path, unsavedFile(path, content.replace(/^\ufeff/, ''))]]) };
  }
  return (await selectFiles(workspace, { paths: [path] }, call)).scope;
}

export const validateRules = defineTool({
  name: 'validate_rules',
  title: 'Check code against rules',
  description:
    "Check a file, a folder, unsaved text or the whole project against the project's architecture rules, or try out rules that are not saved yet.",
  input: {
    filePath: z.string().optional().describe('A file or folder. Default: the whole project.'),
    fileContent: z.string().optional().describe('Text to check in place of what is on disk.'),
    fileName: z.string().optional().describe('The path that fileContent would have, if filePath is not given.'),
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
  async run({ filePath, fileContent, fileName, rules: given, adrDirectory: directory }, call) {
    const rules = given
      ? await acceptRules(given, call)
      : refuseBrokenRules(await loadRules(call.workspace, { ...call, directory })).filter(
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
    if (rules.length === 0) call.warn('There are no rules to check. generate_rules proposes some.');

    const scope = await scopeOf(path ?? (fileContent === undefined ? '.' : 'content'), fileContent, call);
    const { findings, examined, skipped } = await concludeReview(scope, [await evaluateRules(rules, scope)]);
    const binding = new Set(rules.filter(({ state }) => state === 'binding').map(({ definition }) => definition.id));
    const valid = !findings.some(({ rule }) => binding.has(rule)) && !skipped.some(({ failed }) => failed);
    return { valid, violations: findings, rulesChecked: rules.length, filesChecked: examined.length, skipped };
  },
});
