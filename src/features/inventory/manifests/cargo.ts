import { entriesAt, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, entryMaker } from '../dependency.ts';

const GROUPS = { dependencies: 'main', 'dev-dependencies': 'dev', 'build-dependencies': 'build' };

function versionOf(spec: unknown): string {
  if (valueAt(spec, ['workspace'])) return 'workspace:';
  return [[], ['version'], ['git'], ['path']].flatMap((keys) => stringsAt(spec, keys))[0] ?? '';
}

export function readCargo({ text, path: file }: TextFile): Dependency[] {
  const { value, lineOf } = parseToml(text, file);
  const entry = entryMaker('cargo', file, lineOf);
  const tables = [[], ['workspace'], ...entriesAt(value, ['target']).map(([target]) => ['target', target])];
  return tables.flatMap((table) => {
    const runtime = [...table, 'package', 'rust-version'];
    const crates = Object.entries(GROUPS).flatMap(([section, group]) =>
      entriesAt(value, [...table, section]).map(([name, spec]) =>
        entry(stringsAt(spec, ['package'])[0] ?? name, versionOf(spec), group, [...table, section, name]),
      ),
    );
    return [...crates, ...stringsAt(value, runtime).map((version) => entry('rust', version, 'runtime', runtime))];
  });
}
