import { loadConfig } from '../../core/config.ts';
import { BylawError } from '../../core/errors.ts';
import { unsavedFile } from '../../core/scope.ts';
import { plural } from '../../core/strings.ts';
import { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../compliance/bylaws.ts';
import { checkPractices } from '../review/practices-check.ts';
import { BASELINE_PATH, parseBaseline } from '../review/project/baseline-file.ts';
import { refuseBrokenRules } from '../rules/verify.ts';
import { type Check, type Checked, MACHINE_CHECKS, performChecks } from '../workbench/doctor.ts';
import { type AnswerSample, checkClients, guardChecks } from './wiring-checks.ts';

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

const ANALYSERS: Check = { name: 'analysers', run: checkAnalysers };
const PROJECT: Check = { name: 'project', run: checkProject, without: 'Only the guide and review_code work here.' };
const PROJECT_CHECKS: Check[] = [
  { name: 'config', run: checkConfig },
  { name: 'rules', run: checkRules },
  { name: 'clients', run: checkClients, without: 'The command line works all the same.' },
];

/** The state of the installation, of the project, and of the programs that Bylaw uses. */
export function diagnose(workspace: Workspace, answer: AnswerSample): Promise<Checked[]> {
  const ofProject = workspace.isProject ? [...PROJECT_CHECKS, ...guardChecks(workspace, answer)] : [];
  const checks = [PROJECT, ...ofProject, ANALYSERS, ...MACHINE_CHECKS];
  return performChecks(checks, workspace);
}
