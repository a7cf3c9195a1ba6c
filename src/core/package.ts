import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This module runs from `src/` under test and from a chunk of `dist/` when built, so its depth varies. */
function findPackageRoot(folder: string): string {
  const holds = (name: string): boolean => existsSync(join(folder, name));
  const isRoot = (holds('package.json') && !holds('bylaw.js')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with Bylaw. */
export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}

/** The text of a file in Bylaw's own `data/` folder. */
export function readData(path: string): string {
  return readFileSync(packagePath('data', path), 'utf8').replaceAll('\r\n', '\n');
}

/** The value of a YAML file in `data/`. The build keeps it as JSON, which is far quicker to read. */
export function readDataTable(path: string): unknown {
  return JSON.parse(readFileSync(packagePath('dist', 'data', `${path}.json`), 'utf8'));
}

export const version: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;

export const installedBuildId = (): string => readFileSync(packagePath('dist', 'build-id'), 'utf8');

let build: string | undefined;

/** Differs with any change to the code, the data or the analysers. It stays that of the build that this process runs. */
export function buildId(): string {
  build ??= installedBuildId();
  return build;
}

/** The lines of a list in `data/`, without blank lines and comments. */
export function readDataLines(path: string): string[] {
  return readData(path).match(/^[^#\s].*/gm) ?? [];
}

/** The same, for a list that has several words on a line. */
export function readDataWords(path: string): string[] {
  return readDataLines(path).flatMap((line) => line.split(' '));
}
