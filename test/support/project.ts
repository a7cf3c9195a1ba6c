import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { catalog } from '../../src/catalog/index.ts';
import { MCP_BUDGET } from '../../src/catalog/pipeline/budget.ts';
import { callTool } from '../../src/catalog/pipeline/call-tool.ts';
import { permissionsFrom } from '../../src/catalog/pipeline/permissions.ts';
import { readResource } from '../../src/catalog/pipeline/resources/read.ts';
import { reportError } from '../../src/core/errors.ts';
import { packagePath } from '../../src/core/package.ts';
import { openWorkspace } from '../../src/core/workspace/root.ts';

export const BIN = packagePath('dist', 'bylaw.js');

/** Runs the built command. */
export function bylaw(args, { cwd = tmpdir(), input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** The variables under which `bylaw` is the built command, as after a global install. */
export function withBylawOnPath() {
  const folder = mkdtempSync(join(tmpdir(), 'bin-'));
  symlinkSync(BIN, join(folder, 'bylaw'));
  return { PATH: `${folder}${delimiter}${process.env.PATH}` };
}

/** A real project in a scratch folder. `access` takes the command line's flags, as in `{ readOnly: true }`. */
export function createProject(files = {}, access = {}) {
  const root = mkdtempSync(join(tmpdir(), 'project-'));
  const workspace = openWorkspace({ ...access, root });
  const request = { catalog, workspace, permissions: permissionsFrom(access), budget: MCP_BUDGET };

  const project = {
    root,
    workspace,
    request,
    path: (path) => join(root, path),
    read: (path) => readFileSync(join(root, path), 'utf8'),
    write(more) {
      for (const [path, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }
    },
    /** Calls a tool through the whole pipeline, and gives the result as a client would get it. */
    call: async (name, args = {}) => JSON.parse(JSON.stringify(await callTool(name, args, request))),
    /** The error report of a call that must fail. */
    fail: (name, args = {}) =>
      callTool(name, args, request).then((result) => {
        throw new Error(`${name} should have failed, but gave ${JSON.stringify(result)}`);
      }, reportError),
    resource: async (uri) => (await readResource(uri, request)).text,
    /** A JSON resource, with the metadata of its read as `_meta`. */
    json: (uri) => readResource(uri, request).then(({ text, meta }) => ({ ...JSON.parse(text), _meta: meta })),
    run: (args, options = {}) => bylaw(args, { cwd: root, ...options }),
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
        cwd: root,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    /** Commits everything, in a new repository if there is none. */
    commit(message = 'Change') {
      project.git('init', '--quiet', '--initial-branch=main');
      project.git('add', '--all');
      project.git('commit', '--quiet', '--allow-empty', '--message', message);
    },
  };
  project.write(files);
  return project;
}

/** A file as a released version of Bylaw wrote it. */
export const formatFixture = (name) => readFileSync(packagePath('test', 'fixtures', 'formats', name), 'utf8');
