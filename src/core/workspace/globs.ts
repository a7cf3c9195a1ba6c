import picomatch from 'picomatch';

/** Matches project paths against globs. A glob that names a folder matches everything in it. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const cleaned = globs
    .map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, ''))
    .map((glob) => (glob === '' || glob === '.' ? '**' : glob));
  const matches = picomatch([...cleaned, ...cleaned.map((glob) => `${glob}/**`)], { dot: true, nonegate: true });
  return (path) => matches(path);
}
