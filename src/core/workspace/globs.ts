import picomatch from 'picomatch';

/** A text that every match of a plain glob holds. Looking for it is far quicker than matching. */
function clueOf(glob: string): string {
  const pieces = /[^\w*?/. -]|\.\/|\.\./.test(glob) ? [] : glob.split(/[*?/]/);
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), '');
}

/** Matches project paths against globs. A glob that names a folder matches everything in it. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const cleaned = globs
    .map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, ''))
    // A folder may have brackets in its name, as a Next.js route group has, and picomatch would read them as a group.
    .map((glob) => glob.replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, '\\($1\\)'))
    .map((glob) => (glob === '' || glob === '.' ? '**' : glob));
  const matches = picomatch([...cleaned, ...cleaned.map((glob) => `${glob}/**`)], { dot: true, nonegate: true });
  const clues = cleaned.map(clueOf);
  return (path) => clues.some((clue) => path.includes(clue)) && matches(path);
}
