import { toLf } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, RUNTIMES } from '../dependency.ts';

/** `.nvmrc`, `.python-version` and their like hold a version; `.tool-versions` holds a name and a version on each line. */
export function readVersionFile({ text, path: file }: TextFile): Dependency[] {
  const named = file.endsWith('.nvmrc') ? 'node' : /\.(\w+)-version$/.exec(file)?.[1];
  return toLf(text)
    .split('\n')
    .flatMap((line, index) => {
      const words = line.replace(/#.*/, '').trim().split(/\s+/);
      const [tool = '', version] = named ? [named, ...words] : words;
      const name = tool.replace(/(js|lang)$/, '');
      const ecosystem = Object.hasOwn(RUNTIMES, name) && RUNTIMES[name];
      if (!ecosystem || !version) return [];
      // A vendor may come first, as in temurin-21.
      return {
        name,
        version: version.replace(/^[a-z]+-(?=\d)/, ''),
        ecosystem,
        group: 'runtime',
        file,
        line: index + 1,
      };
    });
}
