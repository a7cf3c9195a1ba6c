import type { Node } from '../../../core/syntax/tree.ts';
import { inputsThroughHelpers } from '../calls/passes.ts';
import { quote } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { isInertType } from '../semantic/annotations.ts';
import { argument, stringValue } from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { isFromCaller, type Origin, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';
import { type Template, templateOf } from '../semantic/templates.ts';

const ALWAYS_SHELL = [
  'os.system',
  'os.popen',
  'subprocess.getoutput',
  'subprocess.getstatusoutput',
  'asyncio.create_subprocess_shell',
];
const MAYBE_SHELL = ['run', 'call', 'check_call', 'check_output', 'Popen'].map((name) => `subprocess.${name}`);

/** The text that a shell will read, if this call starts one. */
function shellCommand(file: PythonFile, call: Node): Node | undefined {
  const command = argument(call, 'args') ?? argument(call, 'cmd', 0);
  if (ALWAYS_SHELL.includes(file.callee(call)) || argument(call, 'shell')?.is('true')) return command;
  const [program, flag, script] = command ? file.valueOf(command).children : [];
  return /\b(ba|z)?sh$/.test(stringValue(program) ?? '') && stringValue(flag) === '-c' ? script : undefined;
}

function asArgumentList(call: Node, command: Node, { text, holes }: Template): Rewrite | undefined {
  const shell = argument(call, 'shell');
  if (!shell || /[|&;<>*$"'\\\n]/.test(text)) return undefined;
  const values = holes.map(({ value }) => value.text);
  const words = text
    .split(/ +/)
    .filter(Boolean)
    .map((word) => {
      if (word === '…') return values.shift();
      return `${word.includes('…') ? 'f' : ''}"${word.replaceAll('…', () => `{${values.shift()}}`)}"`;
    });
  return {
    description: 'Pass the arguments as a list',
    edits: [
      [command, `[${words.join(', ')}]`],
      [shell, 'False'],
    ],
  };
}

function throughHelpers(file: PythonFile, command: Node, call: Node): Hit[] {
  return inputsThroughHelpers(file, command, call).map(({ origin, when }) => ({
    at: call,
    issue: `${quote(origin.node)} comes from the request and reaches a shell unquoted, by way of {}.`,
    when,
  }));
}

/** The whole command, a setting of the object, a path or the command line: what whoever runs the program chooses. */
function isOperators(file: PythonFile, { text }: Template, origins: Origin[]): boolean {
  const isSetting = ({ node, binding }: Origin): boolean =>
    /^(self|sys|[A-Z_]+)$|(dir|folder|service|pid|port)(_|$)/.test(node.text) ||
    /Path/.test(binding?.annotation?.text ?? '');
  return !file.isPasted && (text === '…' || origins.every(isSetting));
}

export const shellInjection: Rule = {
  name: 'shell-injection',
  *check(file) {
    for (const call of file.callsTo(...ALWAYS_SHELL, ...MAYBE_SHELL)) {
      const command = shellCommand(file, call);
      if (!command) continue;
      const origins = originsOf(file, command).filter(
        (origin) =>
          (isFromCaller(origin) ||
            origin.node.text === 'self' ||
            origin.node.text.startsWith('input(') ||
            origin.binding?.imported === 'sys') &&
          !isInertType(file, origin.binding?.annotation) &&
          !isChecked(file, origin, call),
      );
      const [origin] = origins;
      if (!origin) {
        yield* throughHelpers(file, command, call);
        continue;
      }
      const template = templateOf(file, command);
      // A function that is given a whole command exists to run it.
      const isRunner =
        template.text.startsWith('…') && /cmd|command|script|editor|pager/i.test(`${command.text} ${origin.node.text}`);
      const isExposed = origins.some(({ binding }) => isClientInput(file, binding));
      yield {
        at: call,
        issue: `${quote(origin.node.text === 'self' ? origin.node.parent : origin.node)} reaches a shell unquoted, so its text can run other commands.`,
        severity: !isExposed && (isRunner || isOperators(file, template, origins)) ? 'nice-to-have' : undefined,
        rewrite: isRunner ? undefined : asArgumentList(call, command, template),
      };
    }
  },
};
