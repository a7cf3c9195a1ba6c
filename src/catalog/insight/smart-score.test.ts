import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SHOP, STUDIO } from '../../../test/support/analysis.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { makeUserFolder } from '../../core/workspace/user-folders.ts';

const TODO =
  '## Launch\n- [x] Price orders\n- [ ] Untangle <!-- adr: 1 -->\n\n## Later\n- [ ] Refunds\n- [ ] Coupons\n';
const storeOf = ({ workspace }) => join(makeUserFolder('state', workspace.root), 'scores.json');
const scoresOf = ({ components }) => Object.values(components).map(({ score }) => score);

describe('smart_score', () => {
  it('scores each project by its own evidence', async () => {
    const risky =
      'import subprocess\n\n\ndef run(name: str) -> None:\n    subprocess.run(f"ls {name}", shell=True, check=True)\n';
    const shop = createProject({ ...SHOP, 'TODO.md': TODO, 'shop/run.py': risky });
    const { components } = await shop.call('smart_score', { operation: 'diagnose_scores' });
    expect(components).toMatchObject({
      task_completion: { score: 25, inputs: { completed: 1, open: 3 } },
      deployment_readiness: { score: null, unknown: expect.stringContaining('no report') },
      architecture_compliance: { score: 50, losses: [expect.stringContaining('0001-layers.md')] },
      security_posture: { score: 70, losses: [expect.stringContaining('shop/run.py:5')] },
    });
    const studio = await createProject(STUDIO).call('smart_score');
    expect([studio.overall, ...scoresOf(studio)]).toEqual([100, null, null, null, 100, 100]);
  });

  it('weighs the findings of a file by its lines', async () => {
    const project = createProject({ 'a.py': 'print(missing)\n', 'b.py': 'A = 1\nB = 2\nC = 3\n' });
    const { components } = await project.call('smart_score', { components: ['code_quality'] });
    expect(components).toEqual({ code_quality: expect.objectContaining({ score: 97 }) });
  });

  it('scores readiness once there is a report', async () => {
    const project = createProject(STUDIO);
    project.commit();
    project.write({ 'junit.xml': '<testsuite><testcase name="a"/></testsuite>' });
    const { components } = await project.call('smart_score');
    expect(components.deployment_readiness).toMatchObject({ score: 83.3, inputs: { pass: 5, fail: 0, unknown: 1 } });
  });

  it('gives null scores for an empty project, and records none', async () => {
    const result = await createProject().call('smart_score');
    expect([result.overall, ...scoresOf(result), result.saved]).toEqual([...Array(6).fill(null), false]);
  });

  it('follows trends, and forgets them on a reset', async () => {
    const project = createProject({ 'TODO.md': TODO });
    expect(await project.call('smart_score')).toMatchObject({ saved: true });
    project.write({ 'TODO.md': TODO.replace('[ ] Refunds', '[x] Refunds') });
    const { trends, history } = await project.call('smart_score', { operation: 'get_score_trends' });
    expect(trends.task_completion).toMatchObject({ direction: 'improving', change: 25 });
    expect(history).toMatchObject([{ overall: 25 }]);
    await project.call('smart_score', { operation: 'reset_scores', preserveHistory: false });
    expect((await project.call('smart_score', { operation: 'get_score_trends' })).history).toEqual([]);
  });

  it('keeps weights unless they are only previewed', async () => {
    const project = createProject({ ...STUDIO, 'TODO.md': TODO });
    const args = { operation: 'optimize_weights', customWeights: { taskCompletion: 1 } };
    expect((await project.call('smart_score', { ...args, previewOnly: true })).overall).toBe(25);
    expect((await project.call('smart_score')).overall).toBe(75);
    await project.call('smart_score', args);
    expect((await project.call('smart_score')).overall).toBe(25);
    expect((await project.call('smart_score', { operation: 'reset_scores' })).overall).toBe(75);
  });

  it('scores one piece of work', async () => {
    const project = createProject({ ...SHOP, 'TODO.md': TODO });
    const intent = (intentId) => ({ operation: 'get_intent_scores', intentId });
    expect(scoresOf(await project.call('smart_score', intent('launch')))).toEqual([50, 0]);
    expect(scoresOf(await project.call('smart_score', intent('ADR-2')))).toEqual([null, 100]);
    expect(await project.fail('smart_score', intent('Lunch'))).toMatchObject({
      type: 'not_found',
      suggestions: expect.arrayContaining([expect.stringContaining('Launch')]),
    });
  });

  it('saves nothing under --read-only', async () => {
    const project = createProject({ 'TODO.md': TODO }, { readOnly: true });
    expect(await project.call('smart_score')).toMatchObject({ overall: 25, saved: false });
    expect(existsSync(storeOf(project))).toBe(false);
  });

  it('opens version 1 of its store, and leaves a newer one alone', async () => {
    const project = createProject({ 'TODO.md': TODO });
    writeFileSync(storeOf(project), formatFixture('scores-v1.json'));
    expect(await project.call('smart_score')).toMatchObject({
      weights: { task_completion: 0.6 },
      trends: { overall: { change: 5 } },
    });
    writeFileSync(storeOf(project), '{"version":2}');
    expect((await project.fail('smart_score')).message).toContain('newer');
    expect(readFileSync(storeOf(project), 'utf8')).toBe('{"version":2}');
  });
});
