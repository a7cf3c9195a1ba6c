import type { Node } from '../../../core/syntax/tree.ts';
import type { Hit, TreeRule } from '../../tree-rule.ts';
import { bodyAround, callsTo, resultTarget } from '../expressions.ts';
import { bufferAt } from '../variables.ts';

function* loopsPastTheEnd(root: Node): Generator<Hit> {
  for (const loop of root.find('for_statement')) {
    const condition = loop.field('condition');
    const operator = condition?.field('operator');
    if (!condition || operator?.text !== '<=') continue;
    const [index, bound] = [condition.field('left')?.text, condition.field('right')?.text];
    const access = loop
      .find('subscript_expression')
      .find((node) => node.field('index')?.text === index && bufferAt(node.field('argument'))?.length === bound);
    if (!access || access.closest('if_statement', 'conditional_expression', 'for_statement') !== loop) continue;
    const issue = `The last round uses \`${access.field('argument')?.text}[${bound}]\`, one past the end of the array.`;
    yield { at: condition, issue, rewrite: { description: 'Stop before the length', edits: [[operator, '<']] } };
  }
}

function* noRoomForTerminator(root: Node): Generator<Hit> {
  for (const {
    call,
    args: [size],
  } of callsTo(root, 'malloc')) {
    const text = /^strlen\s*\(([^()]+)\)$/.exec(size?.text ?? '')?.[1];
    const copy =
      text &&
      callsTo(bodyAround(call), 'strcpy').find(
        ({ args }) => args[0]?.text === resultTarget(call)?.text && args[1]?.text === text,
      );
    if (!size || !copy) continue;
    const issue = `This leaves no room for the zero that \`strcpy\` writes after \`${text}\`.`;
    yield { at: call, issue, rewrite: { description: 'Add a byte', edits: [[size, `${size.text} + 1`]] } };
  }
}

export const offByOne: TreeRule = {
  name: 'off-by-one',
  check: (root) => [...loopsPastTheEnd(root), ...noRoomForTerminator(root)],
};
