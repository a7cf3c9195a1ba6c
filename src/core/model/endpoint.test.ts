import { expect, test } from 'vitest';
import { configuredEndpoint, describeAddress, parseOllamaHost } from './endpoint.ts';

// Nothing here connects. The forms are those of `Host` and `ConnectableHost` in Ollama's envconfig package.
test.each([
  [undefined, 'http://127.0.0.1:11434/'],
  ['', 'http://127.0.0.1:11434/'],
  ['192.0.2.7', 'http://192.0.2.7:11434/'],
  ['192.0.2.7:81', 'http://192.0.2.7:81/'],
  [':81', 'http://127.0.0.1:81/'],
  [':70000', 'http://127.0.0.1:11434/'],
  [':-5', 'http://127.0.0.1:11434/'],
  ['gpu.example', 'http://gpu.example:11434/'],
  ['gpu.example:', 'http://gpu.example:11434/'],
  ['0.0.0.0', 'http://127.0.0.1:11434/'],
  ['[::]:81', 'http://[::1]:81/'],
  ['[::1]', 'http://[::1]:11434/'],
  ['::1', 'http://[::1]:11434/'],
  [` " gpu.example " `, 'http://gpu.example:11434/'],
  ["'gpu.example:81'", 'http://gpu.example:81/'],
  ['http://gpu.example', 'http://gpu.example/'],
  ['https://gpu.example', 'https://gpu.example/'],
  ['https://gpu.example:81//', 'https://gpu.example:81/'],
  ['https://gpu.example/llm', 'https://gpu.example/llm/'],
  ['gpu.example/llm', 'http://gpu.example:11434/llm/'],
  ['ollama.com', 'https://ollama.com/'],
])('OLLAMA_HOST=%s is %s', (value, address) => {
  expect(parseOllamaHost(value).href).toBe(address);
});

test.each(['ftp://gpu.example', 'two words'])('OLLAMA_HOST=%s is refused by name', (value) => {
  expect(() => parseOllamaHost(value)).toThrow('OLLAMA_HOST is not an HTTP address');
});

test('only BYLAW_MODEL chooses the OpenAI-compatible endpoint', () => {
  const openai = { OPENAI_API_KEY: 'key', OPENAI_BASE_URL: 'https://llm.example/v1' };
  expect(configuredEndpoint({ ...openai, OLLAMA_MODEL: 'a' })).toEqual({
    api: 'ollama',
    url: parseOllamaHost(''),
    model: 'a',
  });
  expect(configuredEndpoint({ ...openai, BYLAW_MODEL: 'b' })).toMatchObject({ api: 'openai', model: 'b', key: 'key' });
  expect(configuredEndpoint({ BYLAW_MODEL: 'b' })).toMatchObject({ api: 'ollama', model: 'b' });
  expect(() => configuredEndpoint({ ...openai, BYLAW_MODEL: 'off' })).toThrow('BYLAW_MODEL is off');
});

test('an address is shown without its password', () => {
  const OLLAMA_HOST = ['https://me', 'word@gpu.example/llm'].join(':');
  expect(describeAddress(configuredEndpoint({ OLLAMA_HOST }))).toBe('https://gpu.example/llm');
});
