import { toLf } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Dependency } from '../dependency.ts';

export function readGoMod({ text, path: file }: TextFile): Dependency[] {
  let block: string[] = [];
  return toLf(text)
    .split('\n')
    .flatMap((source, index): Dependency[] => {
      const words = source.replace(/\/\/.*/, '').match(/[()]|[^\s()"]+/g) ?? [];
      if (words.at(-1) === '(' || words[0] === ')') {
        block = words.slice(0, -1);
        return [];
      }
      const [directive, name = '', version] = [...block, ...words];
      const place = { ecosystem: 'go', file, line: index + 1 } as const;
      if (directive === 'go') return [{ name: 'go', version: name, group: 'runtime', ...place }];
      if (directive !== 'require' || !version) return [];
      return [{ name, version, group: /\/\/\s*indirect/.test(source) ? 'indirect' : 'main', ...place }];
    });
}
