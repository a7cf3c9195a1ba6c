import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { loadDeployments } from '../../features/delivery/deployments.ts';
import { environmentsOf, environmentUri } from '../../features/delivery/environments.ts';
import { reviewProject } from '../../features/review/project/review-project.ts';
import { answerOf } from '../pipeline/call-tool.ts';
import type { Resource } from '../resource.ts';
import { deploymentReadiness } from './deployment-readiness.ts';

/** A project can ask whether it is ready for these before it has recorded any deployment. */
const USUAL_ENVIRONMENTS = ['production', 'staging', 'testing', 'development'];

export const deploymentStatus: Resource = {
  uri: 'adr://deployment_status',
  name: 'Deployments',
  description: 'What runs in each environment, and every recorded deployment, newest first.',
  sources: ['delivery'],
  list: 'deployments',
  read(_variables, { workspace }) {
    const deployments = loadDeployments(workspace);
    return { environments: environmentsOf(deployments), deployments: deployments.toReversed() };
  },
};

export const deploymentByEnvironment: Resource = {
  uri: 'adr://deployment/{environment}',
  name: 'Environment',
  description: 'One environment: what runs there, its deployments, and the gates that a release to it would face.',
  sources: ['delivery', 'decisions', 'tasks', 'files', 'worktree'],
  list: 'deployments',
  async read({ environment: given = '' }, call) {
    const environment = given.toLowerCase();
    const deployments = loadDeployments(call.workspace, environment);
    if (deployments.length === 0 && !USUAL_ENVIRONMENTS.includes(environment))
      throw new BylawError('not_found', `No deployment to "${abbreviate(given)}" is recorded.`, []);
    const { current = null, last = null } = environmentsOf(deployments)[0] ?? {};
    const readiness = await answerOf(deploymentReadiness, { targetEnvironment: environment }, call);
    return { environment, current, last, ...readiness, deployments: deployments.toReversed() };
  },
  related: () => [deploymentStatus.uri],
  instances({ workspace }) {
    const recorded = environmentsOf(loadDeployments(workspace)).map(({ environment }) => environment);
    return [...new Set([...recorded, ...USUAL_ENVIRONMENTS])].map((name) => ({ uri: environmentUri(name), name }));
  },
};

export const securityScanResults: Resource = {
  uri: 'adr://security_scan_results',
  name: 'Secrets found',
  description: "Where the project's files hold secrets. It never shows the secrets themselves.",
  sources: ['files'],
  list: 'violations',
  read: (_variables, call) => reviewProject(call.workspace, { only: ['secrets'] }, call),
};
