import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { acceptRules } from '../../features/rules/given.ts';
import { saveRuleSet } from '../../features/rules/save.ts';
import { ruleSchema } from '../../features/rules/schema.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const givenRules = z.array(z.record(z.string(), z.unknown())).optional();

export const createRuleSet = defineTool({
  name: 'create_rule_set',
  title: 'Save a set of rules',
  description:
    'Validate architecture rules and save them as a new file in .bylaw/rules/, where they bind from then on.',
  input: {
    name: nonBlank,
    rules: givenRules.describe(
      'As in a bylaw block, such as {"id": "no-orm", "in": "src/domain/**", "forbid-import": "sqlalchemy"}.',
    ),
    description: z.string().optional(),
  },
  unlisted: { adrRules: givenRules, patternRules: givenRules },
  ignored: ['outputFormat', 'author'],
  output: { path: z.string(), rules: z.array(ruleSchema) },
  effects: ['write'],
  async run({ name, description, rules: own = [], adrRules = [], patternRules = [] }, call) {
    const rules = (await acceptRules([...own, ...adrRules, ...patternRules], call.workspace, call)).map(
      ({ definition }) => definition,
    );
    if (rules.length === 0) {
      throw new BylawError('invalid_argument', 'A rule set needs at least one rule.', [
        'Pass rules. generate_rules proposes some.',
      ]);
    }
    return { path: await saveRuleSet(call.workspace, { name, description, rules }, call), rules };
  },
});
