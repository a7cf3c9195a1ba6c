import { entriesAt, stringsAt } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, entryMaker } from '../dependency.ts';

const GROUPS = {
  dependencies: 'main',
  devDependencies: 'dev',
  peerDependencies: 'peer',
  optionalDependencies: 'optional',
};

export function readPackageJson({ text, path: file }: TextFile): Dependency[] {
  const { value, lineOf } = parseJson(text, file);
  const entry = entryMaker('npm', file, lineOf);
  const packages = Object.entries(GROUPS).flatMap(([section, group]) =>
    entriesAt(value, [section]).map(([name, version]) => {
      // "short": "npm:real-name@^1" installs the package on the right.
      const alias = /^npm:(@?[^@]+)@?(.*)/.exec(String(version));
      return entry(alias?.[1] ?? name, alias?.[2] ?? String(version), group, [section, name]);
    }),
  );
  const runtimes = ['engines', 'volta'].flatMap((section) =>
    stringsAt(value, [section, 'node']).map((version) => entry('node', version, 'runtime', [section, 'node'])),
  );
  return [...packages, ...runtimes];
}
