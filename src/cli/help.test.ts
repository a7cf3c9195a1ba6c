import { expect, test } from 'vitest';
import { bylaw } from '../../test/support/project.ts';
import { fullName, withSubcommands } from './help.ts';
import { createProgram } from './main.ts';

const commands = withSubcommands(createProgram(() => {}));

test.each(commands.map((command) => [fullName(command), command]))(
  '%s has examples in data/help.yaml',
  (name, command) => {
    let text = '';
    command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
    expect(text.split('Examples:')[1]).toContain(name);
  },
);

test.each([
  ['reveiw', '"review"'],
  ['--root . reveiw', '"review"'],
  ['adr acept 1', '"accept"'],
  ['check', '"bylaw review"'],
  ['adr create', '"bylaw adr new"'],
  ['supersede', '"bylaw adr supersede"'],
  ['review_code', '"bylaw call review_code"'],
  ['review --chnged', '--changed'],
])('bylaw %s suggests %s', (typed, meant) => {
  expect(bylaw(typed.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Did you mean ${meant}?`),
  });
});
