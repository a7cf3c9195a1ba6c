import {
  Composer,
  CST,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  Parser,
  visit,
  type Document as YamlDocument,
} from 'yaml';
import { invalidFile } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { toLf } from '../syntax/lines.ts';
import { type Document, pastingFault } from './document.ts';

const MOST_ALIASES = 100;

export interface ParsedYaml extends Document {
  /** The syntax tree, for edits that keep comments. */
  tree: YamlDocument;
}

/** Runs before the composer, which recurses and would overflow the stack. */
function refuseDeepNesting(tokens: readonly CST.Token[], file: string): void {
  const deepest = limit('nesting');
  for (const token of tokens.filter((token) => token.type === 'document')) {
    CST.visit(token, (_item, path) => {
      if (path.length > deepest) throw overLimit('nesting', `The nesting of ${file}`);
    });
  }
}

/** The library's own check compares every pair of keys, which is quadratic. */
function findDuplicateKey(tree: YamlDocument): { key: string; offset: number } | undefined {
  let duplicate: { key: string; offset: number } | undefined;
  visit(tree, {
    Map(_key, map) {
      const seen = new Set<string>();
      for (const key of map.items.map((pair) => pair.key).filter(isScalar)) {
        const name = String(key.value);
        if (seen.has(name) && key.source !== '<<') duplicate ??= { key: name, offset: key.range?.[0] ?? 0 };
        seen.add(name);
      }
    },
  });
  return duplicate;
}

function offsetOf(tree: YamlDocument, keys: readonly PropertyKey[]): number {
  let node: unknown = tree.contents;
  let offset = tree.contents?.range?.[0] ?? 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** Parses YAML 1.2, in which dates and `no` are strings. `firstLine` is where the text starts within its file. */
export function parseYaml(source: string, file: string, firstLine = 1): ParsedYaml {
  const text = toLf(source);
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(lines.linePos(offset).line, 1) + firstLine - 1;
  const fault = (offset: number, problem: string, fix: string): Error =>
    invalidFile(file, lineAt(offset), problem, [fix]);

  const tokens = [...new Parser(lines.addNewLine).parse(text)];
  refuseDeepNesting(tokens, file);
  const [tree, ...others] = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' }).compose(
    tokens,
    true,
    text.length,
  );
  const second = others.find(({ contents }) => contents && !(isScalar(contents) && contents.value === null));
  if (!tree || second) throw fault(second?.range[0] ?? 0, 'expected one YAML document.', 'Remove the "---" line.');

  const [error] = tree.errors;
  if (error)
    throw (
      pastingFault(text, file, firstLine) ??
      fault(
        error.pos[0],
        `invalid YAML: ${error.message}.`,
        'Check the indentation, and quote text that holds ": " or starts with a symbol such as "*".',
      )
    );
  const duplicate = findDuplicateKey(tree);
  if (duplicate) throw fault(duplicate.offset, `duplicate key "${duplicate.key}".`, 'Keep one of the two.');

  try {
    const value: unknown = tree.toJS({ maxAliasCount: MOST_ALIASES });
    // An alias inside its own anchor makes a value that no reader could walk to its end.
    if (text.includes('*')) JSON.stringify(value);
    return { file, tree, value, lineOf: (keys) => lineAt(offsetOf(tree, keys)) };
  } catch (cause) {
    let offset = 0;
    visit(tree, {
      Alias: (_key, alias) => {
        offset = alias.range?.[0] ?? 0;
        return visit.BREAK;
      },
    });
    const reason = cause instanceof Error ? cause.message.split('\n')[0] : cause;
    throw fault(
      offset,
      `an alias cannot be expanded: ${reason}.`,
      `Quote text that starts with "*", and use at most ${MOST_ALIASES} aliases.`,
    );
  }
}
