import picomatch from 'picomatch';

/** Matches project paths against globs. A glob that names a folder matches everything in it. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const cleaned = globs
    .map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, ''))
    // A folder may have brackets in its name, as a Next.js route group has, and picomatch would read them as a group.
    .map((glob) => glob.replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, '\\($1\\)'))
    .map((glob) => (glob === '' || glob === '.' ? '**' : glob));
  const matches = picomatch([...cleaned, ...cleaned.map((glob) => `${glob}/**`)], { dot: true, nonegate: true });
  return (path) => matches(path);
}
