import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { fullProject } from '../../../test/support/full-project.ts';
import { lacks, testOptions } from '../../../test/support/options.ts';

const decisionData = { title: 'Use Kafka', context: 'Events.', decision: 'We use Kafka.', consequences: 'A broker.' };
const rule = { id: 'no-pickle', 'forbid-import': 'pickle' };
const elsewhere = { adrDirectory: 'notes' };

testOptions(
  [
    [
      'get_architectural_context',
      { filePath: 'shop/domain/pricing.py' },
      { includeCompliance: false },
      { violations: [] },
    ],
    ['discover_existing_adrs', {}, { includeContent: true }, /Prices are worked out/],
    ['generate_adr_from_decision', { decisionData }, elsewhere, { adr: { path: 'notes/0008-use-kafka.md' } }],
    ['update_adr_status', { adrId: 1, status: 'deprecated' }, elsewhere, { error: { type: 'not_found' } }],
    ['review_existing_adrs', {}, elsewhere, { decisions: [{ id: '0007-store' }] }],
    ['review_existing_adrs', {}, { generateUpdatePlan: false }, lacks('updatePlan')],
    ['suggest_adrs', { commitMessages: 'Add httpx' }, elsewhere, /Use HTTPX/],
    ['suggest_adrs', { commitMessages: 'Add Kafka' }, { existingAdrs: ['Use Kafka'] }, lacks('Kafka')],
    ['suggest_adrs', {}, { changeDescription: 'Switch from RabbitMQ to Kafka' }, /Kafka/],
    ['generate_adrs_from_prd', { prdPath: 'docs/prd.md' }, elsewhere, /"notes\/0008-/],
    ['generate_adr_bootstrap', {}, { scriptType: 'validate' }, { scripts: ['validate_bootstrap.sh'] }],
    ['generate_rules', {}, { adrDirectory: 'docs/adr' }, lacks('mongo')],
    ['generate_rules', {}, { existingRules: [{ id: 'storage-stays-below' }] }, lacks('"storage-stays-below"')],
    ['validate_rules', {}, elsewhere, { valid: true, rulesChecked: 1, skipped: [] }],
    ['create_rule_set', { name: 'Safety' }, { adrRules: [rule] }, { rules: [rule] }],
    ['create_rule_set', { name: 'Safety' }, { patternRules: [rule] }, { rules: [rule] }],
  ],
  (project) =>
    project.write({ 'notes/0007-store.md': record('7. Store', { decision: 'We use PostgreSQL instead of MongoDB.' }) }),
);

test("templateFormat overrides the neighbours' layout", async () => {
  const project = fullProject();
  const { adr } = await project.call('generate_adr_from_decision', { decisionData, templateFormat: 'madr' });
  expect(project.read(adr.path)).toContain('## Decision Outcome');
});

test('a rule set keeps its description', async () => {
  const project = fullProject();
  const { path } = await project.call('create_rule_set', { name: 'Safety', rules: [rule], description: 'No pickles.' });
  expect(project.read(path)).toContain('description: No pickles.');
});
