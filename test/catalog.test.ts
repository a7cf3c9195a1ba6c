import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeCatalog } from '../src/catalog/describe.ts';
import { catalog } from '../src/catalog/index.ts';
import { chooseListing } from '../src/catalog/listing.ts';
import { permissionsFrom } from '../src/catalog/pipeline/permissions.ts';
import { describeTool, listedInput } from '../src/catalog/schemas.ts';
import { packagePath } from '../src/core/package.ts';

describe.each(catalog.tools.map((tool) => [tool.name, tool]))('%s', (name, tool) => {
  const listing = describeTool(tool);

  test('has a name and a description that every client accepts', () => {
    expect(name).toMatch(/^[a-z][a-z0-9_]{2,39}$/);
    expect(tool.title).not.toBe('');
    expect(tool.description).toMatch(/^[A-Z][^\n]{20,600}\.$/);
  });

  test('has plain object schemas', () => {
    for (const schema of [listing.inputSchema, listing.outputSchema].filter(Boolean)) {
      expect(schema.type).toBe('object');
      expect(Object.keys(schema).filter((keyword) => /^(any|one|all)Of$/.test(keyword))).toEqual([]);
      expect(JSON.stringify(schema)).not.toContain('"$ref"');
    }
  });

  test('declares its result, unless it passes on another', () => {
    expect(listing.outputSchema !== undefined).toBe(!['use_tool', 'use_write_tool'].includes(name));
  });

  test('is marked read-only exactly when it can neither write nor execute', () => {
    const changesThings = (tool.effects ?? []).some((effect) => effect !== 'network');
    expect(listing.annotations.readOnlyHint).toBe(changesThings ? undefined : true);
  });

  test('has every path argument confined by the pipeline', () => {
    const argumentNames = Object.keys({ ...listedInput(tool), ...tool.unlisted });
    const pathLike = argumentNames.filter((argument) => /(^paths?|Paths?|Directory)$/.test(argument));
    expect(tool.paths ?? []).toEqual(expect.arrayContaining(pathLike.filter((argument) => argument !== 'projectPath')));
  });
});

test('names are unique', () => {
  const names = [...catalog.tools, ...catalog.prompts]
    .map(({ name }) => name)
    .concat(catalog.resources.map(({ uri }) => uri));
  expect(names).toEqual([...new Set(names)]);
});

test.each([false, true])('the default list fits real clients and the project (knowledge base: %s)', (hasBase) => {
  const listed = chooseListing(describeCatalog(catalog), undefined, permissionsFrom({}), hasBase).tools;
  const names = listed.map(({ name }) => name);
  expect(listed.length).toBeLessThanOrEqual(30);
  expect(JSON.stringify(listed).length).toBeLessThanOrEqual(24_000);
  expect(names).toEqual(expect.arrayContaining(['perform_research', 'edit_file']));
  expect(names.includes('get_state')).toBe(hasBase);
});

test('every prompt has its template', () => {
  expect(catalog.prompts.filter(({ name }) => !existsSync(packagePath('data', 'prompts', `${name}.md`)))).toEqual([]);
});
