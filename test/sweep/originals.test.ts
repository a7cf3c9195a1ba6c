import { readFileSync } from 'node:fs';
import { generateSync } from 'json-schema-faker';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalog } from '../../src/catalog/index.ts';
import { parseArguments } from '../../src/catalog/pipeline/arguments.ts';
import { getPrompt } from '../../src/catalog/pipeline/get-prompt.ts';
import { packagePath } from '../../src/core/package.ts';
import { fullProject } from '../support/full-project.ts';
import { realObjects, realText } from './values.ts';

const SCHEMAS = parse(readFileSync(packagePath('test', 'fixtures', 'adr-analysis-server.yaml'), 'utf8'));

/** Where the original's schema allows anything, or the first real value would conflict with the project. */
const CHOSEN = {
  create_rule_set: { rules: [{ id: 'no-pickle', 'forbid-import': 'pickle' }], adrRules: [], patternRules: [] },
  generate_content_masking: { content: 'key=abc', detectedItems: [{ type: 'key', content: 'abc', severity: 'high' }] },
  llm_database_management: { action: 'health' },
  mcp_planning: { operation: 'track_progress' },
  read_file: { filePath: 'TODO.md', path: 'TODO.md' },
};
/** These need a flag, or an id from an earlier result. */
const REFUSALS = { permission_denied: /^(llm_|smart_git_push)/, not_found: /^expand_/ };

/** Every argument, at its default or else at a value that is real in the project. */
function everyArgument(name, schema) {
  function outputTransform(value, { type, enum: choices, default: byDefault, properties }, pointer) {
    if (byDefault !== undefined) return byDefault;
    if (choices) return choices[0];
    if (type === 'string') return realText(name + pointer)[0];
    if (type === 'number') return 1;
    return type === 'object' && !properties ? (realObjects(name + pointer)?.[0] ?? {}) : value;
  }
  const options = { alwaysFakeOptionals: true, minItems: 1, maxItems: 1, maxDepth: 9, outputTransform };
  const generated = generateSync({ type: 'object', additionalProperties: false, ...schema }, options);
  return { ...generated, ...CHOSEN[name] };
}

describe.each(Object.entries(SCHEMAS))("the original's %s", (name, schema) => {
  const tool = catalog.tool(name);
  const args = everyArgument(name, schema);

  test('takes each of its choices', () => {
    for (const [argument, { enum: choices, items }] of Object.entries(schema.properties)) {
      for (const value of choices ?? (items?.enum ? [items.enum] : [])) {
        const { values, ignored } = parseArguments(tool, { ...args, [argument]: value });
        if (!ignored.includes(argument)) expect(values[argument]).toEqual(value);
      }
    }
  });

  test('is answered, and told which arguments mean nothing here', async () => {
    const project = fullProject();
    project.git('mv', 'docs/adr', 'docs/adrs');
    const refusal = Object.keys(REFUSALS).find((type) => REFUSALS[type].test(name));
    if (refusal) return expect((await project.fail(name, args)).type).toBe(refusal);
    const { ignoredArguments = [] } = await project.call(name, args);
    expect(ignoredArguments.toSorted()).toEqual((tool.ignored ?? []).toSorted());
  });
});

test.each([
  ['goal_specification', 'project_type target_audience scale_requirements'],
  ['action_confirmation', 'action* files* preview'],
  ['ambiguity_resolution', 'context* ambiguous_items* suggestions'],
  ['custom_rule_definition', 'rule_category* existing_rules'],
  ['baseline_analysis', 'project_path* focus_areas'],
  ['secret_prevention_guidance', 'content_type* target_location'],
  ['todo_task_generation', 'adrDirectory scope phase projectPath'],
  ['todo_status_management', 'action* taskId newStatus filters'],
  ['todo_dependency_analysis', 'taskId includeUpstream includeDownstream analysisDepth'],
  ['todo_estimation', 'taskId estimationType includeUncertainty granularity'],
])("the original's prompt %s takes %s, and needs those with a star", async (name, signature) => {
  const { request } = fullProject();
  const real = { project_path: '.', projectPath: '.', adrDirectory: 'docs/adr', taskId: 'T2' };
  const args = Object.fromEntries(signature.match(/\w+/g).map((key) => [key, real[key] ?? `my ${key}`]));
  const { text } = await getPrompt(name, args, request);
  for (const key of Object.keys(args).filter((key) => !(key in real))) expect(text).toContain(args[key]);
  const required = catalog.prompt(name).arguments.filter((argument) => argument.required);
  expect(required.map((argument) => argument.name)).toEqual(signature.match(/\w+(?=\*)/g) ?? []);
});
