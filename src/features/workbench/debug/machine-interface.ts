// The output syntax of GDB/MI: https://sourceware.org/gdb/current/onlinedocs/gdb.html/GDB_002fMI-Output-Syntax.html

type Value = string | Value[] | Fields;
export type Fields = { [name: string]: Value | undefined };

export interface MiRecord {
  /** The number of the command that this answers. */
  token?: number;
  /** As in `^done`, `^error` or `*stopped`. */
  kind: string;
  fields: Fields;
}

const TOKEN = /"(?:[^"\\]|\\.)*"|[\w-]+=|[[\]{}]/g;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', e: '\x1b', a: '\x07', b: '\b', f: '\f' };

/** Text outside ASCII comes as the octal escapes of its bytes. */
function unquote(quoted: string): string {
  const bytes = quoted
    .slice(1, -1)
    .replace(/\\(?:([0-7]{1,3})|(.))/g, (_escape, octal: string | undefined, letter: string) =>
      octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
    );
  return Buffer.from(bytes, 'latin1').toString();
}

/** One argument of a command. No character in it can end the command or start another. */
export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ')}"`;
}

/** The named values up to the bracket that closes the current list or tuple. */
function readEntries(tokens: Iterator<string>): [name: string, value: Value][] {
  const entries: [string, Value][] = [];
  let name = '';
  for (let next = tokens.next(); !next.done && next.value !== ']' && next.value !== '}'; next = tokens.next()) {
    if (next.value === '{') entries.push([name, Object.fromEntries(readEntries(tokens))]);
    else if (next.value === '[') entries.push([name, readEntries(tokens).map(([, value]) => value)]);
    else if (next.value.startsWith('"')) entries.push([name, unquote(next.value)]);
    else name = next.value.slice(0, -1);
  }
  return entries;
}

/** A result or a change of state, from a line that was read as Latin-1. Other lines are talk for people. */
export function parseRecord(line: string): MiRecord | undefined {
  const [head, token, kind] = /^(\d*)([\^*][\w-]+)/.exec(line) ?? [];
  if (!head || !kind) return undefined;
  const fields = Object.fromEntries(readEntries((line.slice(head.length).match(TOKEN) ?? []).values()));
  return { token: token ? Number(token) : undefined, kind, fields };
}

export function textOf(value: Value | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function tuplesOf(value: Value | undefined): Fields[] {
  return (Array.isArray(value) ? value : []).filter(
    (item): item is Fields => typeof item === 'object' && !Array.isArray(item),
  );
}
