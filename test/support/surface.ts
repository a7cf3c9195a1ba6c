import { readdirSync } from 'node:fs';
import * as z from 'zod';
import { catalog } from '../../src/catalog/index.ts';
import { describeTool } from '../../src/catalog/schemas.ts';
import { createProgram } from '../../src/cli/main.ts';
import { packagePath, readDataTable } from '../../src/core/package.ts';
import { ruleSchema } from '../../src/features/rules/schema.ts';

const branchesOf = (schema) => [schema?.items, ...(schema?.anyOf ?? []), ...(schema?.oneOf ?? [])].filter(Boolean);

/** Every field of a JSON Schema as a dotted path, and with `values` each value of an enum as `path=value`. */
function fieldsOf(schema, values, path = '') {
  return [
    ...Object.entries(schema?.properties ?? {}).flatMap(([name, inner]) => {
      const own = path ? `${path}.${name}` : name;
      return [own, ...fieldsOf(inner, values, own)];
    }),
    ...(values ? (schema?.enum ?? []) : []).map((value) => `${path}=${value}`),
    ...branchesOf(schema).flatMap((inner) => fieldsOf(inner, values, path)),
  ];
}

function requiredOf(schema, path = '') {
  return [
    ...(schema?.required ?? []).map((name) => path + name),
    ...Object.entries(schema?.properties ?? {}).flatMap(([name, inner]) => requiredOf(inner, `${path}${name}.`)),
    ...branchesOf(schema).flatMap((inner) => requiredOf(inner, path)),
  ];
}

function commandsOf(command, above = '') {
  const name = `${above}${command.name()}`;
  const flags = command.options.flatMap(({ long, short, argChoices = [] }) => [
    ...[long, short].filter(Boolean),
    ...argChoices.map((choice) => `${long}=${choice}`),
  ]);
  const needed = [
    ...command.registeredArguments.flatMap(({ required }, index) => (required ? `#${index + 1}` : [])),
    ...command.options.flatMap(({ mandatory, long }) => (mandatory ? long : [])),
  ];
  const takes = [...command.registeredArguments.map((_, index) => `#${index + 1}`), ...flags];
  return [[name, { takes, needs: needed }], ...command.commands.flatMap((inner) => commandsOf(inner, `${name} `))];
}

/** All that a program may rely on: for each tool, resource, prompt and command, what it takes, needs and gives. */
export function currentSurface() {
  const jsonOf = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const tools = catalog.tools.map((tool) => {
    const { inputSchema, outputSchema } = describeTool(tool);
    const takes = [
      ...fieldsOf(inputSchema, true),
      ...fieldsOf(jsonOf(z.object(tool.unlisted ?? {})), true),
      ...Object.keys(tool.aliases ?? {}),
      ...(tool.ignored ?? []),
    ];
    return [`tool ${tool.name}`, { takes, needs: requiredOf(inputSchema), gives: fieldsOf(outputSchema, false) }];
  });
  const prompts = catalog.prompts.map(({ name, arguments: all }) => [
    `prompt ${name}`,
    { takes: all.map((each) => each.name), needs: all.flatMap((each) => (each.required ? each.name : [])) },
  ]);
  return Object.fromEntries([
    ...tools,
    ...prompts,
    ...catalog.resources.map(({ uri }) => [`resource ${uri}`, {}]),
    ...commandsOf(createProgram(() => {})),
    [
      'built-in rules',
      {
        takes: readdirSync(packagePath('data', 'checks')).flatMap((name) =>
          Object.keys(readDataTable(`checks/${name}`)),
        ),
      },
    ],
    ['a rule', { takes: fieldsOf(jsonOf(ruleSchema), true), needs: requiredOf(jsonOf(ruleSchema)) }],
  ]);
}
