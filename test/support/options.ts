import { expect, test } from 'vitest';
import { reportError } from '../../src/core/errors.ts';
import { fullProject } from './full-project.ts';

/**
 * Tests that optional arguments have their effect. A row is a tool, its other arguments, the option, and what the answer
 * holds with the option and lacks without it: some of its fields, or a pattern in its JSON.
 */
export function testOptions(rows, prepare = (_project) => {}) {
  async function answer(tool, args, expected) {
    const project = fullProject();
    await prepare(project);
    const result = await project.call(tool, args).catch((error) => ({ error: reportError(error) }));
    return expected instanceof RegExp ? JSON.stringify(result) : result;
  }

  const named = rows.map((row) => [row[0], Object.keys(row[2]).join(' and '), row]);
  test.each(named)('%s honours %s', async (tool, _names, [, others, option, expected]) => {
    const matcher = expected instanceof RegExp ? 'toMatch' : 'toMatchObject';
    expect(await answer(tool, { ...others, ...option }, expected))[matcher](expected);
    expect(await answer(tool, others, expected)).not[matcher](expected);
  });
}

/** Matches JSON that does not hold the text. */
export const lacks = (text) => new RegExp(`^(?!\\{"error")(?!.*${text})`);
