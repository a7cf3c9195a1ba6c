// Other people's tools and code, installed on first use into .peers/, which git ignores. Pin every version.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/core/package.ts';
import { sha256 } from '../src/core/strings.ts';
import { run } from './measure.ts';

async function installOnce(
  kind: string,
  packages: readonly string[],
  install: (folder: string) => Promise<unknown>,
): Promise<string> {
  const folder = packagePath('.peers', `${kind}-${sha256(packages.join(' ')).slice(0, 8)}`);
  const marker = join(folder, '.installed');
  if (!existsSync(marker)) {
    process.stderr.write(`Installing ${packages.join(' ')}\n`);
    mkdirSync(folder, { recursive: true });
    await install(folder);
    writeFileSync(marker, '');
  }
  return folder;
}

/** Installs npm packages, and gives their `node_modules` folder. */
export async function npmPackages(...packages: string[]): Promise<string> {
  const install = (folder: string): Promise<string> =>
    run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--loglevel=error', ...packages]);
  return join(await installOnce('npm', packages, install), 'node_modules');
}

const PIP_INSTALL = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--root-user-action=ignore'];

/** Installs Python tools in a virtualenv, and gives its `bin` folder. */
export async function pythonTools(...packages: string[]): Promise<string> {
  const folder = await installOnce('venv', packages, async (venv) => {
    await run('python3', ['-m', 'venv', venv]);
    await run(join(venv, 'bin', 'python'), [...PIP_INSTALL, ...packages]);
  });
  return join(folder, 'bin');
}

/** Unpacks Python packages without their dependencies, as code to review, and gives their folder. */
export function pythonSources(...packages: string[]): Promise<string> {
  return installOnce('sources', packages, (folder) =>
    run('python3', [...PIP_INSTALL, '--no-deps', '--no-compile', '--target', folder, ...packages]),
  );
}

/** The `bin` folder with pylint and native Ruff. */
export function pythonLinters(): Promise<string> {
  return pythonTools('pylint==4.2.1', 'ruff==0.17.8');
}

/** Over 300,000 lines of real Python. */
export function pythonCorpus(): Promise<string> {
  return pythonSources('django==5.2', 'sqlalchemy==2.0.36', 'fastapi==0.115.6', 'httpx==0.28.1');
}

/** The entry point of the reference memory server. */
export async function referenceMemoryServer(): Promise<string> {
  return join(
    await npmPackages('@modelcontextprotocol/server-memory@2026.8.31'),
    '@modelcontextprotocol/server-memory/dist/index.js',
  );
}
