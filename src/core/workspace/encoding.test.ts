import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText, encodeText } from './encoding.ts';

const TEXT = 'name = "café €"\r\n';

test.each([
  ['UTF-8', TEXT, 'utf-8', false],
  ['UTF-8 with a mark', TEXT, 'utf-8', true],
  ['UTF-16LE', `${TEXT}# 😀`, 'utf-16le', true],
  ['UTF-16BE', TEXT, 'utf-16be', true],
  ['UTF-16 without a mark', TEXT, 'utf-16le', false],
  ['two characters of UTF-16 without a mark', '{}', 'utf-16be', false],
  ['UTF-16 with no zero byte', '日本語', 'utf-16le', true],
  ['UTF-32BE', TEXT, 'utf-32be', true],
  ['UTF-32', TEXT, 'utf-32le', true],
  ['undeclared Windows-1252', TEXT, 'windows-1252', false],
  ['a Latin-1 coding line', '# -*- coding: latin-1 -*-\nname = "Ã©"\n', 'latin1', false],
  [
    'a coding line after a shebang',
    '#!/usr/bin/python\r\n# vim: set fileencoding=koi8-r :\r\nname = "щи"\r\n',
    'koi8-r',
    false,
  ],
  ['a coding comment below code, which declares nothing', 'x = 1\n# coding: koi8-r\nname = "é"\n', 'utf-8', false],
  ['an empty file', '', 'utf-8', false],
])('%s is read, and written back byte for byte', (_name, text, charset, addBOM) => {
  const bytes = iconv.encode(text, charset, { addBOM });
  const decoded = decodeText(bytes, 'a.py');
  expect(decoded.text).toBe(text);
  expect(encodeText(decoded.text, decoded.encoding, 'a.py')).toEqual(bytes);
});

test('bytes that no charset explains survive a round trip', () => {
  const bytes = Buffer.from([0x61, 0x81, 0x8d, 0xff]);
  const { text, encoding } = decodeText(bytes, 'a.txt');
  expect(encodeText(text, encoding, 'a.txt')).toEqual(bytes);
});
