import type { Toolset } from '../catalog.ts';
import { promptsOf } from '../prompts/table.ts';
import { createRuleSet } from './create-rule-set.ts';
import { discoverExistingAdrs } from './discover-existing-adrs.ts';
import { generateAdrBootstrap } from './generate-adr-bootstrap.ts';
import { generateAdrFromDecision } from './generate-adr-from-decision.ts';
import { generateAdrsFromPrd } from './generate-adrs-from-prd.ts';
import { generateRules } from './generate-rules.ts';
import { getArchitecturalContext } from './get-architectural-context.ts';
import { knowledgeGraph, knowledgeGraphSummary } from './graph-resources.ts';
import { adrById, adrList, adrTexts, validationResults } from './resources.ts';
import { reviewExistingAdrs } from './review-existing-adrs.ts';
import { ruleById, ruleCatalog, ruleSets, ruleViolations } from './rule-resources.ts';
import { instructionTexts, statements, verdicts } from './statements-resource.ts';
import { suggestAdrs } from './suggest-adrs.ts';
import { updateAdrStatus } from './update-adr-status.ts';
import { validateAdr, validateAllAdrs } from './validate-adrs.ts';
import { validateRules } from './validate-rules.ts';

export const decisions: Toolset = {
  name: 'decisions',
  description: 'Read, write and enforce architecture decision records.',
  tools: [
    getArchitecturalContext,
    discoverExistingAdrs,
    generateAdrFromDecision,
    updateAdrStatus,
    validateAdr,
    validateAllAdrs,
    reviewExistingAdrs,
    suggestAdrs,
    generateAdrsFromPrd,
    generateAdrBootstrap,
    generateRules,
    validateRules,
    createRuleSet,
  ],
  resources: [
    adrList,
    adrTexts,
    adrById,
    ruleCatalog,
    ruleSets,
    ruleViolations,
    ruleById,
    statements,
    verdicts,
    instructionTexts,
    validationResults,
    knowledgeGraph,
    knowledgeGraphSummary,
  ],
  prompts: promptsOf('decisions'),
};
