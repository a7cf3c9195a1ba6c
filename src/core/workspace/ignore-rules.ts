import { existsSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { ancestors, isInside, repositoryTop, toPosix } from './paths.ts';
import { perFile, readTextFile } from './text-file.ts';

/** The ignore files that apply to a folder, innermost first. */
export type IgnoreRules = readonly { folder: string; patterns: Ignore }[];

const ignorePatternsOf = perFile(
  ({ text }): Ignore => ignore({ ignorecase: false, allowRelativePaths: true }).add(text),
);

export function withIgnoreFile(rules: IgnoreRules, folder: string, name = '.gitignore'): IgnoreRules {
  // Most folders have none, and an error is slow to make.
  if (!existsSync(join(folder, name))) return rules;
  try {
    return [{ folder, patterns: ignorePatternsOf(readTextFile(join(folder, name), name)) }, ...rules];
  } catch {
    // git, too, goes on without an ignore file that it cannot read.
    return rules;
  }
}

export function isIgnored(rules: IgnoreRules, absolute: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules) {
    const path = toPosix(absolute.slice(folder.length)).replace(/^\//, '');
    const { ignored, unignored } = patterns.test(isFolder ? `${path}/` : path);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules from the folders above `start`. None apply if they ignore `start`, since someone asked for it by name. */
export function inheritedIgnoreRules(start: string, root: string): IgnoreRules {
  const top = repositoryTop(start) ?? root;
  const above = ancestors(start)
    .slice(1)
    .filter((folder) => isInside(top, folder));
  const rules = above.reduceRight(
    (outer, folder) => withIgnoreFile(outer, folder),
    withIgnoreFile([], top, '.git/info/exclude'),
  );
  return above.length > 0 && isIgnored(rules, start, true) ? [] : rules;
}

/** Whether a listing of the root would leave out the file at this project path, or a folder above it. */
export function isFileIgnored(root: string, path: string): boolean {
  let rules = inheritedIgnoreRules(root, root);
  let reached = root;
  return path.split('/').some((name, index, names) => {
    rules = withIgnoreFile(rules, reached);
    reached = join(reached, name);
    return isIgnored(rules, reached, index < names.length - 1);
  });
}
