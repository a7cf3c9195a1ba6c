import { posix } from 'node:path';
import picomatch from 'picomatch';
import { asList, globs, splitNegated } from '../globs.ts';
import { atLine, type Kind, type Run, type Settings, type Texts, texts } from '../kind.ts';
import { joined } from '../wording.ts';

const PLACEHOLDER = /\{(dir|subdir|name|ext)\}/g;

/** `{subdir}` is the folder below the fixed start of the `in` that selects the file. */
function filled(template: string, path: string, rule: Settings): string {
  const { dir, name, ext } = posix.parse(path);
  const base = picomatch.scan(splitNegated(rule.in)[0].find((glob) => globs(glob)(path)) ?? '').base;
  const parts: Record<string, string> = {
    dir,
    name,
    ext: ext.slice(1),
    subdir: base === path ? '' : posix.relative(base, dir),
  };
  return posix.join(
    '.',
    template.replace(PLACEHOLDER, (_, key: string) => parts[key] ?? ''),
  );
}

function isThere(wanted: string, template: string, { project }: Run): boolean {
  if (project.files.has(wanted)) return true;
  if (!/[*{]/.test(template.replace(PLACEHOLDER, ''))) return false;
  // Brackets in a file's own name, as in `[id].tsx`, are text.
  const matches = picomatch(wanted.replace(/[[\]()]/g, '\\$&'), { dot: true });
  const clue = /[^*/{},]*$/.exec(wanted)?.[0] ?? '';
  for (const path of project.files) if (path.endsWith(clue) && matches(path)) return true;
  return false;
}

export const requireCompanion: Kind<Texts> = {
  value: texts.describe('A path with {dir}, {subdir}, {name} and {ext}, or several of which one will do.'),
  isMetLater: true,
  describe: (value, _rule, place) => `Each file in ${place} must have its ${joined(value, 'or')}`,
  fault(value, rule) {
    const unknown = /\{(?!(?:dir|subdir|name|ext)\})\w+\}/.exec(asList(value).join())?.[0];
    if (unknown)
      return { problem: `${unknown} stands for nothing.`, suggestion: 'Use {dir}, {subdir}, {name} or {ext}.' };
    return rule.in
      ? undefined
      : { problem: 'require-companion needs "in".', suggestion: 'Name the files that need one.' };
  },
  // A companion needs none of its own.
  concerns(value, path) {
    const shapes = asList(value).map((each) => each.replace(/\{(sub)?dir\}/g, '**').replace(PLACEHOLDER, '*'));
    return !shapes.some((shape) => /[^*/.]/.test(shape) && shape.includes('*') && globs(shape)(path));
  },
  check(value, run) {
    run.examined(run.files);
    for (const path of run.files) {
      const wanted = asList(value).map((template) => [filled(template, path, run.rule), template] as const);
      if (wanted.some(([each, template]) => isThere(each, template, run))) continue;
      const missing = joined(
        wanted.map(([each]) => each),
        'or',
      );
      run.report({ ...atLine(path), issue: `${path} has no companion ${missing}.` });
    }
  },
};
