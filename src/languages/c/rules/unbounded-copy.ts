import type { Node } from '../../../core/syntax/tree.ts';
import type { Hit, TreeRule } from '../../tree-rule.ts';
import { bodyAround, type CallSite, callsTo, isLiteral, isMacro, mentionsOf, userOf } from '../expressions.ts';
import { bufferAt, variableAt } from '../variables.ts';

/** Whether the function takes the length of a text before this point, presumably to make room for it. */
function isMeasured(text: Node): boolean {
  return callsTo(bodyAround(text), 'strlen', 'strnlen').some(
    ({ call, args }) => call.start < text.start && args[0]?.text === text.text,
  );
}

function fits(source: Node, target: Node): boolean {
  const [from, room] = [bufferAt(source)?.length, bufferAt(target)?.length];
  if (source.is('string_literal'))
    return !(source.text.replace(/\\(x[\da-f]+|\d+|.)/gi, '.').length - 1 > Number(room));
  if (source.is('conditional_expression')) return source.children.slice(1).every(isLiteral);
  return (
    isLiteral(source) ||
    isMacro(source) ||
    isMeasured(source) ||
    (from !== undefined && (from === room || Number(from) <= Number(room)))
  );
}

function stringCopy({ call, name, args: [target, second, ...rest] }: CallSite): Hit | undefined {
  if (!target || !second) return undefined;
  const conversions =
    second.text.match(/%[^a-zA-Z%]*[hlLzjt]*[a-zA-Z%]/g)?.filter((conversion) => conversion !== '%%') ?? [];
  const texts = name.endsWith('printf')
    ? rest.filter((_, index) => /^%-?\d*s$/.test(conversions[index] ?? '') || name === 'vsprintf')
    : [second];
  const source = texts.find((text) => !fits(text, target));
  if (!source) return undefined;

  const isFixed = bufferAt(target) !== undefined;
  const bounded = name === 'strcpy' ? `"%s", ${second.text}` : [second, ...rest].map(({ text }) => text).join(', ');
  const canRewrite = isFixed && /^(strcpy|sprintf)$/.test(name) && call.parent?.is('expression_statement');
  // Behind a pointer may be a block that was sized elsewhere, so only a known array or a bare snippet is certain.
  const isUncertain =
    !isFixed &&
    (variableAt(source)?.place !== 'parameter' || variableAt(target)?.place === 'stack') &&
    call.closest('compound_statement') !== undefined;
  return {
    at: call,
    issue: `\`${name}\` writes \`${source.text}\` into \`${target.text}\` without a bound, so a longer text overflows it.`,
    severity: isUncertain ? 'nice-to-have' : undefined,
    rewrite: canRewrite
      ? {
          description: 'Use `snprintf`',
          edits: [[call, `snprintf(${target.text}, sizeof ${target.text}, ${bounded})`]],
        }
      : undefined,
  };
}

function isCompared(length: Node): boolean {
  return mentionsOf(length).some(
    (mention) =>
      mention.start < length.start &&
      userOf(mention).user?.is('binary_expression', 'assignment_expression', 'argument_list'),
  );
}

function blockCopy({ call, name, args: [target, source, length] }: CallSite): Hit | undefined {
  const room = bufferAt(target)?.length;
  if (!room || !source || !length) return undefined;
  const isSourcesLength = length.text.startsWith(`strlen(${source.text})`) && !fits(source, target ?? source);
  const isCallers = variableAt(length)?.place === 'parameter' && !isCompared(length);
  if (!isSourcesLength && !isCallers) return undefined;
  return {
    at: call,
    issue: `\`${name}\` copies \`${length.text}\` bytes into \`${target?.text}\`, and nothing checks that they fit.`,
  };
}

function input({ call, name, args }: CallSite): Hit | undefined {
  if (name === 'gets') {
    const buffer = bufferAt(args[0])?.name.text;
    const rewrite: Hit['rewrite'] = {
      description: 'Use `fgets`, which keeps the newline',
      edits: [[call, `fgets(${buffer}, sizeof ${buffer}, stdin)`]],
    };
    return {
      at: call,
      severity: 'critical',
      issue: '`gets` cannot be told the size of its buffer, so a long line overflows it.',
      rewrite: buffer ? rewrite : undefined,
    };
  }
  const format = args[name === 'scanf' ? 0 : 1];
  const isUnbounded = isLiteral(format) && /%[s[]/.test(format?.text.replaceAll('%%', '') ?? '');
  return isUnbounded
    ? { at: call, issue: `\`${name}\` reads a text with no width, so long input overflows its buffer.` }
    : undefined;
}

export const unboundedCopy: TreeRule = {
  name: 'unbounded-copy',
  check: (root) =>
    [
      ...callsTo(root, 'strcpy', 'strcat', 'sprintf', 'vsprintf').map(stringCopy),
      ...callsTo(root, 'memcpy', 'memmove', 'strncpy').map(blockCopy),
      ...callsTo(root, 'gets', 'scanf', 'fscanf', 'sscanf').map(input),
    ].filter((hit) => hit !== undefined),
};
