import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadConfig } from '../../core/config.ts';
import { stringsAt } from '../../core/documents/document.ts';
import { BylawError } from '../../core/errors.ts';
import { unsavedFile } from '../../core/scope.ts';
import { plural } from '../../core/strings.ts';
import { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../compliance/bylaws.ts';
import { checkPractices } from '../review/practices-check.ts';
import { BASELINE_PATH, parseBaseline } from '../review/project/baseline-file.ts';
import { refuseBrokenRules } from '../rules/verify.ts';
import { type Check, type Checked, MACHINE_CHECKS, performChecks } from '../workbench/doctor.ts';
import { allClients, type Client, SERVER_NAME } from './clients.ts';
import { hookConnection, settingsText } from './connections.ts';
import { isCommandFound } from './launch.ts';
import { parseSettings, settingAt } from './merge.ts';

/** Each analyser is a native or wasm package, which an install for another platform would lack. */
async function checkAnalysers({ root }: Workspace): Promise<string> {
  const samples = { 'sample.py': 'total = 1\n', 'sample.ts': 'export const total = 1;\n', 'sample.c': 'int total;\n' };
  const { skipped } = await checkPractices({
    // The project's own settings have no part in this.
    workspace: new Workspace({ root, isProject: false }),
    files: Object.keys(samples),
    unsaved: new Map(Object.entries(samples).map(([path, text]) => [path, unsavedFile(path, text)])),
    isPasted: true,
    noCache: true,
  });
  if (!skipped[0]) return 'Python, TypeScript and C samples were analysed';
  throw new BylawError('unavailable', `${skipped[0].file} could not be analysed. ${skipped[0].reason}`, [
    'Install Bylaw again on this machine, with its optional dependencies.',
  ]);
}

function checkProject(workspace: Workspace): string {
  workspace.locate('.');
  return workspace.root;
}

function checkConfig(workspace: Workspace): string {
  const { exclude } = loadConfig(workspace);
  const baseline = workspace.readIfPresent(BASELINE_PATH, 'readBytes');
  const held = baseline ? `${plural(parseBaseline(baseline).length, 'finding')} in the baseline` : 'no baseline';
  return `${plural(exclude.length, 'exclusion')}, ${held}`;
}

async function checkRules(workspace: Workspace): Promise<string> {
  const bylaws = await loadBylaws(workspace, {});
  const binding = refuseBrokenRules(bylaws).filter(({ state }) => state === 'binding');
  return `${plural(binding.length, 'rule')} in force, ${plural(bylaws.adrs.length, 'decision record')}`;
}

/** Whether the client has an entry. The entry is the project's text, so it is looked at and never run. */
function isConnected(workspace: Workspace, { file, key, folder }: Client): boolean {
  const entry = file && settingAt(parseSettings(settingsText(workspace, file), file), [key, SERVER_NAME]);
  if (!entry) return false;
  const inRoot = (text: string): string => (folder ? text.replace(folder, '.') : text);
  const [command] = stringsAt(entry, ['command']).map(inRoot);
  const script = stringsAt(entry, ['args'])
    .map(inRoot)
    .find((arg) => arg.endsWith('bylaw.js'));
  // Only the client can expand its other variables.
  const isMissing = (path: string | undefined, isFound: (path: string) => boolean): boolean =>
    path !== undefined && !path.includes('${') && !isFound(path);
  if (isMissing(command, (name) => isCommandFound(workspace.root, name))) {
    throw new BylawError('not_found', `${file} starts "${command}", which is not on the PATH.`, [
      'Install Bylaw globally, or run "npm link" in its checkout.',
    ]);
  }
  if (isMissing(script, (path) => existsSync(resolve(workspace.root, path)))) {
    throw new BylawError('not_found', `${file} starts ${script}, which does not exist.`, [
      'Install the dependencies of the project, or delete the entry and run "bylaw init".',
    ]);
  }
  return true;
}

function checkClients(workspace: Workspace): string {
  const titles = allClients()
    .filter((client) => isConnected(workspace, client))
    .map(({ title }) => title);
  if (titles.length === 0) {
    throw new BylawError('not_found', "No client's config in the project names Bylaw.", ['Run "bylaw init".']);
  }
  const hook = hookConnection(workspace.root);
  return titles.join(', ') + (hook.isIn(settingsText(workspace, hook.path)) ? '; the after-edit hook is set' : '');
}

const ANALYSERS: Check = { name: 'analysers', run: checkAnalysers };
const PROJECT: Check = { name: 'project', run: checkProject, without: 'Only the guide and review_code work here.' };
const PROJECT_CHECKS: Check[] = [
  { name: 'config', run: checkConfig },
  { name: 'rules', run: checkRules },
  { name: 'clients', run: checkClients, without: 'The command line works all the same.' },
];

/** The state of the installation, of the project, and of the programs that Bylaw uses. */
export function diagnose(workspace: Workspace): Promise<Checked[]> {
  const checks = [PROJECT, ...(workspace.isProject ? PROJECT_CHECKS : []), ANALYSERS, ...MACHINE_CHECKS];
  return performChecks(checks, workspace);
}
