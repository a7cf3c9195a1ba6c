import { listFiles } from '../../src/core/workspace/listing.ts';
import { checkRules } from '../../src/features/rules/check.ts';
import { createProject } from './project.ts';

export const RULE_FILE = '.bylaw/rules/team.yaml';

/** A project with one rule, whose id is `r` unless it has its own. */
export function projectWithRule(rule, files) {
  return createProject({ ...files, [RULE_FILE]: JSON.stringify([{ id: 'r', ...rule }], null, 1) });
}

export async function checkProject({ workspace }) {
  return checkRules({ workspace, files: await listFiles(workspace), isWholeProject: true });
}

export const places = ({ findings }) => findings.map(({ file, line }) => `${file}:${line}`);

/** Where one rule is broken in a project of these files. */
export async function brokenAt(rule, files) {
  return places(await checkProject(projectWithRule(rule, files)));
}

/** What one rule says of a project of these files. */
export async function issuesOf(rule, files) {
  return (await checkProject(projectWithRule(rule, files))).findings.map(({ issue }) => issue);
}
