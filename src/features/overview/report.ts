import { loadBylaws } from '../compliance/bylaws.ts';
import { analyseEcosystem } from './ecosystem.ts';
import { analyseEnvironment } from './environment/analyse.ts';
import { findBreaches, verdictsOf } from './health.ts';
import { decisionCounts } from './status.ts';
import type { Survey } from './survey.ts';

/** The ecosystem, with how the code keeps the decisions and where the environment disagrees with itself. */
export async function analysisReport(survey: Survey): Promise<object> {
  const bylaws = await loadBylaws(survey.scope.workspace, survey.scope);
  const breaches = await findBreaches(survey, bylaws);
  return {
    ...(await analyseEcosystem(survey, breaches)),
    decisions: decisionCounts({ bylaws, verdicts: await verdictsOf(survey, bylaws) }),
    ruleViolations: breaches.length,
    mismatches: (await analyseEnvironment(survey)).mismatches,
  };
}
