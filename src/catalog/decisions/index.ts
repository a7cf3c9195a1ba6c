import type { Toolset } from '../catalog.ts';
import { createRuleSet } from './create-rule-set.ts';
import { discoverExistingAdrs } from './discover-existing-adrs.ts';
import { adrById, adrList } from './resources.ts';
import { ruleById } from './rule-resource.ts';
import { validateRules } from './validate-rules.ts';

export const decisions: Toolset = {
  name: 'decisions',
  description: 'Read, write and enforce architecture decision records.',
  tools: [discoverExistingAdrs, validateRules, createRuleSet],
  resources: [adrList, adrById, ruleById],
};
