import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { lazy } from '../../core/async.ts';
import type { Finding } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { textOf } from '../../core/scope.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { isTestData } from '../../languages/index.ts';
import { entryOf } from './rule-names.ts';

/** Code, and the documents and settings that can name a member of a module, as doctests and entry points do. */
const MAY_REACH_A_NAME = /\.(py[iwx]?|ipynb|rst|md|txt|toml|cfg|ini|ya?ml)$/i;
const IMPORT_FROM = /(?<![\w.])from [\w.]*?(\w+)\s+import\s*(\([^()]*|(?:\\\r?\n|.)*)/g;

/**
 * Tells whether another file may use a name of a module. It looks at text, not at resolved imports, since a doctest or
 * `patch("shop.clock.time")` reaches a name as well, and since a wrong yes only leaves a fix to a person.
 */
export async function outsideUse(scope: Scope): Promise<NonNullable<Scope['isUsedOutside']>> {
  const { files } = await projectFiles(scope);
  const texts = lazy(() =>
    [...files].filter((path) => MAY_REACH_A_NAME.test(path)).map((path) => ({ path, text: textOf(scope, path) })),
  );
  const imported = lazy(
    () =>
      new Set(
        texts().flatMap(({ text }) =>
          [...text.matchAll(IMPORT_FROM)].flatMap(
            ([, module, names = '']) => names.match(/\w+|\*/g)?.map((name) => `${module} ${name}`) ?? [],
          ),
        ),
      ),
  );
  const naming = memoize((name: string) => {
    const asMember = new RegExp(`(?<=[.:"'])${name}\\b`);
    return texts().filter(({ text }) => asMember.test(text));
  });
  return (path, name) => {
    const module = posix.parse(path).name;
    // Such a module is there for its imports, and its users may be in other projects.
    if (/compat|shim|six/i.test(module) || imported().has(`${module} ${name}`) || imported().has(`${module} *`))
      return true;
    return naming(name).some((other) => other.path !== path && other.text.includes(module));
  };
}

/** Makes a suggestion of each fix that something outside its file could notice. Only a whole review reads every file. */
export async function withProvenFixes(scope: Scope, findings: Finding[]): Promise<Finding[]> {
  if (scope.isPasted || !findings.some(({ fix }) => fix?.safe)) return findings;
  const isUsedOutside = scope.isUsedOutside ?? (scope.isWholeProject ? await outsideUse(scope) : () => true);
  const linesOf = memoize((file: string) => new Lines(textOf(scope, file)));
  const isNoticed = (finding: Finding): boolean => {
    const { file = '', line, column, endLine, endColumn } = finding;
    if (isTestData(file)) return true;
    if (entryOf(finding)?.fix !== 'removes-name') return false;
    const lines = linesOf(file);
    return isUsedOutside(file, lines.text.slice(lines.offset(line, column), lines.offset(endLine, endColumn)));
  };
  // Findings can share an edit, which is safe only if it is for all of them.
  const editOf = ({ file, fix }: Finding): string => JSON.stringify([file, fix?.edits]);
  const unsafe = new Set(
    findings
      .filter((finding) => finding.fix && (!finding.fix.safe || (finding.practice && isNoticed(finding))))
      .map(editOf),
  );
  return findings.map((finding) =>
    finding.fix?.safe && unsafe.has(editOf(finding)) ? { ...finding, fix: { ...finding.fix, safe: false } } : finding,
  );
}
