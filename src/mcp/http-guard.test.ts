import { expect, test } from 'vitest';
import { admission } from './http-guard.ts';

test('a read-only token needs another token beside it', () => {
  expect(() => admission({ host: '127.0.0.1', port: 0, readToken: 'a' })).toThrow('BYLAW_TOKEN');
  expect(() => admission({ host: '127.0.0.1', port: 0, token: 'a', readToken: 'a' })).toThrow('BYLAW_TOKEN');
});

test('serving beyond loopback needs a token', () => {
  expect(() => admission({ host: '0.0.0.0', port: 0 })).toThrow('BYLAW_TOKEN');
  expect(() => admission({ host: '127.example', port: 0 })).toThrow('BYLAW_TOKEN');
  expect(admission({ host: '0.0.0.0', port: 0, token: 'set' })).toBeTypeOf('function');
});
