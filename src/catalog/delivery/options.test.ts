import { describe } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { lacks, testOptions } from '../../../test/support/options.ts';

const gate = (name, status) => new RegExp(`"name":"${name}","status":"${status}"`);
const unblocked = (name) => lacks(`"gate":"${name}"`);
const deployments = (...statuses) =>
  statuses
    .map((status, index) => ({ timestamp: new Date(Date.now() - 9000 + index), environment: 'production', status }))
    .map((deployment) => `${JSON.stringify(deployment)}\n`)
    .join('');
const junit = (body) => `<testsuite name="unit"><testcase name="a"/><testcase name="b">${body}</testcase></testsuite>`;

describe('thresholds that a release misses', () => {
  const lenient = { maxRecentFailures: 5, deploymentSuccessThreshold: 0, rollbackFrequencyThreshold: 100 };
  const history = Object.entries(lenient).map(([name, value]) => {
    const { [name]: _, ...others } = lenient;
    return ['deployment_readiness', others, { [name]: value }, gate('history', 'pass')];
  });
  testOptions(
    [
      ...history,
      ['deployment_readiness', {}, { blockOnRecentFailures: false }, unblocked('history')],
      ['deployment_readiness', {}, { requireTestCoverage: 50 }, gate('coverage', 'pass')],
      ['deployment_readiness', {}, { maxTestFailures: 1 }, gate('tests', 'pass')],
      ['deployment_readiness', { maxTestFailures: 1 }, { testSuiteRequired: ['browser'] }, /"gate":"tests"/],
      ['deployment_readiness', {}, { blockOnFailingTests: false }, unblocked('tests')],
      ['deployment_readiness', {}, { integrateTodoTasks: false }, unblocked('tasks')],
      ['deployment_readiness', {}, { requireAdrCompliance: false }, lacks('pricing.py:1: layers')],
      ['deployment_readiness', {}, { strictMode: false }, lacks('deprecated-on-event')],
    ],
    (project) =>
      project.write({
        'TODO.md': '- [ ] Rotate the keys\n  - Priority: critical\n',
        '.bylaw/deployments.jsonl': deployments('failed', 'failed', 'failed', 'rolled_back', 'rolled_back', 'success'),
        'junit.xml': junit('<failure message="no"/>'),
        'lcov.info': 'SF:shop/main.py\nDA:1,1\nDA:2,0\nLF:2\nLH:1\nend_of_record\n',
      }),
  );
});

describe('the other tools', () => {
  const failure = {
    failureDetails: {
      stackTrace: 'Traceback (most recent call last):\n  File "shop/main.py", line 3, in <module>\nKeyError: billing\n',
    },
  };
  const pattern = { name: 'shop-key', pattern: 'shop_[0-9]{12}' };
  const deploymentTasks = [{ taskId: 'D1', taskName: 'Migrate', status: 'completed' }];
  testOptions(
    [
      ['configure_custom_patterns', { patterns: [pattern] }, { dryRun: true }, lacks('shop-key')],
      ['configure_custom_patterns', {}, { existingPatterns: [pattern.pattern] }, /shop_\[0-9\]/],
      ['configure_output_masking', { action: 'set' }, { enabled: true }, { enabled: true, locked: false }],
      ['analyze_deployment_progress', {}, { todoPath: 'done.md' }, { percentComplete: 100 }],
      ['analyze_deployment_progress', {}, { deploymentTasks }, { percentComplete: 50 }],
      ['analyze_deployment_progress', {}, { cicdLogs: 'FAILED t.py::test_a - no' }, { failedTests: ['t.py::test_a'] }],
      ['generate_deployment_guidance', {}, { adrDirectory: 'docs/adr' }, { decisions: [] }],
      ['generate_deployment_guidance', {}, { includeValidation: false }, { checks: [] }],
      ['generate_deployment_guidance', {}, { includeRollback: false }, { rollback: [] }],
      ['generate_deployment_guidance', {}, { customRequirements: ['Tell support'] }, /Tell support/],
      [
        'troubleshoot_guided_workflow',
        { operation: 'analyze_failure', failure },
        { enableMemoryIntegration: false },
        { memories: [], uncommitted: ['shop/main.py'] },
      ],
    ],
    (project) =>
      project.write({
        '.bylaw/memory.jsonl': JSON.stringify({
          type: 'entity',
          name: 'shop/main.py',
          entityType: 'file',
          observations: ['Fails without settings'],
        }),
        'done.md': '- [x] Deploy the shop\n',
        'notes/0007-ship.md': record('7. Ship', { decision: 'We deploy with Docker.' }),
        'shop/main.py': `${project.read('shop/main.py')}\n`,
      }),
  );
});
