import { expect, test } from 'vitest';
import { admission } from './http-guard.ts';

test('serving beyond loopback needs a token', () => {
  expect(() => admission({ host: '0.0.0.0', port: 0 })).toThrow('BYLAW_TOKEN');
  expect(() => admission({ host: '127.example', port: 0 })).toThrow('BYLAW_TOKEN');
  expect(admission({ host: '0.0.0.0', port: 0, token: 'set' })).toBeTypeOf('function');
});
