import { entriesAt, stringsAt } from '../../../core/documents/document.ts';
import { parseToml } from '../../../core/documents/toml.ts';
import { blank, C_COMMENTS, QUOTED } from '../../../core/syntax/blank.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, entryMaker } from '../dependency.ts';
import { javaVersion } from './maven.ts';

const CONFIGURATION = String.raw`\b(\w*(?:[iI]mplementation|[aA]pi|[cC]ompile|[rR]untime|Only|Processor|kapt|ksp))\b[ \t]*(?:\(\s*)?`;
const COORDINATES = new RegExp(
  String.raw`${CONFIGURATION}(?:\w*[pP]latform[\s(]+)?["']([\w.-]+):([\w.-]+)(?::([^"':@\n]+))?`,
  'g',
);
const NAMED = new RegExp(
  String.raw`${CONFIGURATION}group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'](?:,\s*version\s*[:=]\s*["']([^"'\n]+))?`,
  'g',
);
const JAVA_VERSION =
  /(?:JavaLanguageVersion\.of|jvmToolchain|sourceCompatibility)[ \t=("']+(?:JavaVersion\.VERSION_)?(\d[\d._]*)/;

/** A build script is a program that Bylaw never runs, so this reads what it declares in literals. */
export function readGradle({ text, path: file }: TextFile): Dependency[] {
  const code = blank(text, [C_COMMENTS], QUOTED);
  const lines = new Lines(text);
  const assignments = [...code.matchAll(/\b(\w+)[ \t]*=[ \t]*["']([^"'\n]*)/g)];
  const variables = new Map(assignments.map(({ 1: name, 2: value }) => [name, value]));
  const entry = entryMaker('maven', file, (offset: number) => lines.position(offset).line);

  const packages = [...code.matchAll(COORDINATES), ...code.matchAll(NAMED)].map(
    ({ 1: configuration = '', 2: group, 3: artifact, 4: version = '', index }) => {
      const expanded = version.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => variables.get(name) ?? whole);
      return entry(`${group}:${artifact}`, expanded, /test/i.test(configuration) ? 'dev' : 'main', index);
    },
  );
  const java = JAVA_VERSION.exec(code);
  if (!java) return packages;
  return [...packages, entry('java', javaVersion(java[1] ?? ''), 'runtime', java.index)];
}

export function readVersionCatalog({ text, path: file }: TextFile): Dependency[] {
  const { value, lineOf } = parseToml(text, file);
  return entriesAt(value, ['libraries']).map(([alias, library]) => {
    const parts = [[], ['module'], ['group'], ['name'], ['version']].flatMap((keys) => stringsAt(library, keys));
    const shared = stringsAt(library, ['version', 'ref']).flatMap((ref) => stringsAt(value, ['versions', ref]));
    const [group, artifact, version = ''] = [...parts, ...shared].join(':').split(':');
    const line = lineOf(['libraries', alias]);
    return { name: `${group}:${artifact}`, version, ecosystem: 'maven', group: 'main', file, line };
  });
}
