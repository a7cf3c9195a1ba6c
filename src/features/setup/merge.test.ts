import { expect, test } from 'vitest';
import { parseSettings, withJsonValue, withTomlTable } from './merge.ts';

const entry = { command: 'bylaw', args: ['serve'] };
const other = { a: { command: 'a' } };

test.each([
  ['', {}],
  ['// none yet\n', {}],
  ['/* none yet */', {}],
  ['{}', {}],
  ['{\n  // none yet\n}\n', {}],
  ['{\r\n\t"servers": {\r\n\t\t// first\r\n\t\t"a": { "command": "a" }, // ours\r\n\t},\r\n}', other],
  ['{\n    "servers": {\n        "a": { "command": "a" } // ours\n        // "b": {}\n    }\n}\n', other],
])('JSON %j gains the entry and keeps its lines', (text, servers) => {
  const merged = withJsonValue(text, ['servers', 'bylaw'], entry);
  expect(parseSettings(merged, 'mcp.json').value).toEqual({ servers: { ...servers, bylaw: entry } });
  if (text !== '{}') expect(merged.split('\n')).toEqual(expect.arrayContaining(text.split('\n')));
  expect(/[^\r]\n/.test(merged)).toBe(!text.includes('\r'));
});

test.each([
  ['', {}],
  ['# only this', {}],
  ['[mcp_servers.a] # ours\r\ncommand = "a"\r\n', other],
  ['[mcp_servers.a] # ours\rcommand = "a"\r', other],
  ['[mcp_servers]\na = { command = "a" } # ours\n', other],
  ['mcp_servers.a.command = "a" # ours', other],
  ['"mcp_servers" = { a = { command = "a" } } # ours\n', other],
  ['mcp_servers = {} # ours\n', {}],
])('TOML %j gains the entry and keeps its comment', (text, servers) => {
  const merged = withTomlTable(text, 'mcp_servers', 'bylaw', entry);
  expect(parseSettings(merged, 'config.toml').value).toEqual({ mcp_servers: { ...servers, bylaw: entry } });
  expect(merged).toContain(/#.*/.exec(text)?.[0] ?? '');
  expect(/[^\r]\n/.test(merged)).toBe(!text.includes('\r'));
});
