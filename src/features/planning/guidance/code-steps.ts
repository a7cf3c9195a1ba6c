import { type Finding, isAtLeast } from '../../../core/finding.ts';
import { isInGitRepository } from '../../../core/git/git.ts';
import { readStatus } from '../../../core/git/status.ts';
import { groupBy, plural } from '../../../core/strings.ts';
import { COMPLEX, functionsOf } from '../../overview/complexity.ts';
import { analyseEnvironment } from '../../overview/environment/analyse.ts';
import { findHotspots } from '../../overview/hotspots.ts';
import { moduleGraph } from '../../overview/modules.ts';
import { recentChanges } from '../../overview/recent-commits.ts';
import { writtenCode } from '../../overview/survey.ts';
import { SECRET_RULE } from '../../review/rule-names.ts';
import { describeCycle } from '../../tasks/cycles.ts';
import { failingFindings, placesOf } from '../generate.ts';
import { type Adviser, MOST_OF_A_KIND, type Step, some, step } from './step.ts';

const MOST_PATHS = 20;

const filesOf = (findings: readonly Finding[]): string[] =>
  [...new Set(findings.flatMap(({ file }) => file ?? []))].slice(0, MOST_PATHS);

function isSecurity({ rule, practice }: Finding): boolean {
  return rule === SECRET_RULE || /secur|inject|secret|jwt|cors/.test(`${rule} ${practice}`);
}

/** A step for each rule, those with critical findings first, then those with the most. */
function stepsByRule(findings: readonly Finding[]): Step[] {
  const isCritical = (own: readonly Finding[]): number => Number(own.some(({ severity }) => severity === 'critical'));
  return [...groupBy(findings, ({ rule }) => rule)]
    .sort(([, a], [, b]) => isCritical(b) - isCritical(a) || b.length - a.length)
    .slice(0, MOST_OF_A_KIND)
    .map(([rule, own]) =>
      step(`Fix ${plural(own.length, 'finding')} of ${rule}`, `${placesOf(own)}: ${own[0]?.issue}`, 'review_project', {
        paths: filesOf(own),
      }),
    );
}

export const securityFindings: Adviser = {
  concerns: ['security', 'quality', 'release'],
  advise: async (situation) => stepsByRule((await failingFindings(situation)).filter(isSecurity)),
};

export const otherFindings: Adviser = {
  concerns: ['quality', 'release'],
  advise: async (situation) =>
    stepsByRule((await failingFindings(situation)).filter((finding) => !isSecurity(finding))),
};

export const safeFixes: Adviser = {
  concerns: ['quality'],
  advise({ reviewed }) {
    const fixable = reviewed.findings.filter(({ fix }) => fix?.safe);
    const reason = `They mend ${some([...new Set(fixable.map(({ rule }) => rule))])}, as at ${placesOf(fixable)}.`;
    return fixable.length > 0
      ? [step(`Preview ${plural(fixable.length, 'safe fix', 'safe fixes')}`, reason, 'apply_fixes', { dryRun: true })]
      : [];
  },
};

export const uncommittedWork: Adviser = {
  concerns: ['implementation', 'quality', 'testing', 'release'],
  async advise({ survey: { scope } }) {
    if (!isInGitRepository(scope.workspace.root)) return [];
    const { staged, unstaged, untracked } = await readStatus(scope.workspace);
    const paths = [...new Set([...[...staged, ...unstaged].map(({ path }) => path), ...untracked])];
    return paths.length > 0
      ? [
          step(
            `Review ${plural(paths.length, 'changed file')}`,
            `Not yet committed: ${some(paths)}.`,
            'review_project',
            { changed: true },
          ),
        ]
      : [];
  },
};

export const environmentMismatches: Adviser = {
  concerns: ['setup', 'release', 'quality'],
  async advise({ survey }) {
    const found = (await analyseEnvironment(survey)).mismatches.filter(({ severity }) =>
      isAtLeast(severity, 'important'),
    );
    return found
      .slice(0, 1)
      .map(({ message }) =>
        step(
          `Settle ${plural(found.length, 'mismatch', 'mismatches')} in the environment`,
          message,
          'analyze_environment',
        ),
      );
  },
};

export const overview: Adviser = {
  concerns: ['onboarding'],
  async advise({ survey }) {
    const modules = (await moduleGraph(survey)).modules
      .filter(({ role }) => role === 'product')
      .sort((a, b) => b.lines - a.lines);
    const reason = `By size: ${some(modules.map(({ id }) => id))}.`;
    return modules.length > 0
      ? [step(`See the map of ${plural(modules.length, 'module')}`, reason, 'analyze_project_ecosystem')]
      : [];
  },
};

export const moduleCycles: Adviser = {
  concerns: ['structure'],
  advise: async ({ survey }) =>
    (await moduleGraph(survey)).cycles
      .slice(0, 1)
      .map((cycle) =>
        step(
          'Break an import cycle',
          `These modules import each other: ${describeCycle([...cycle, ...cycle.slice(0, 1)])}.`,
          'analyze_project_ecosystem',
        ),
      ),
};

/** Complexity costs most where the code changes, so a hotspot's commits weigh it. */
export const complexFunctions: Adviser = {
  concerns: ['structure'],
  async advise({ survey }) {
    const hotspots = await findHotspots(survey, await recentChanges(survey.scope));
    const commitsTo = (path: string): number => hotspots.find(({ file }) => file === path)?.commits ?? 0;
    return [...(await functionsOf(survey, writtenCode(survey)))]
      .flatMap(([path, functions]) =>
        functions
          .filter(({ complexity }) => complexity > COMPLEX)
          .map((facts) => ({ ...facts, path, commits: commitsTo(path) })),
      )
      .sort((a, b) => b.complexity * Math.max(b.commits, 1) - a.complexity * Math.max(a.commits, 1))
      .slice(0, MOST_OF_A_KIND)
      .map(({ path, name, line, lines, complexity, commits }) => {
        const churn = commits > 1 ? `, and ${commits} recent commits changed the file` : '';
        return step(
          `Simplify ${name} in ${path}`,
          `The function at line ${line} has a complexity of ${complexity}${churn}.`,
          'read_file',
          { path, offset: line, limit: lines },
        );
      });
  },
};
