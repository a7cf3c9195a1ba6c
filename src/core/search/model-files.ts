import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt, mapValues } from 'es-toolkit';
import { BylawError } from '../errors.ts';
import { sha256 } from '../strings.ts';
import { readRegularFile } from '../workspace/text-file.ts';
import { userHome } from '../workspace/user-folders.ts';

export const MODEL_NAME = 'Xenova/all-MiniLM-L6-v2';
export const DIMENSIONS = 384;

/** By their paths in the model's repository. Only these exact bytes are ever stored or run. */
export const MODEL_FILES = {
  weights: {
    path: 'onnx/model_quantized.onnx',
    bytes: 22_972_370,
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
  tokenizer: {
    path: 'tokenizer.json',
    bytes: 711_661,
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
};

export type ModelFile = (typeof MODEL_FILES)['weights'];

/** Where `bylaw model pull` puts the model. */
export const pulledFolder = (): string => join(userHome('cache'), 'models', 'all-MiniLM-L6-v2');

/** The folder of the model, `off`, or nothing if none was ever pulled or named. */
export function modelFolder(): string | undefined {
  const setting = process.env.BYLAW_EMBEDDING_MODEL?.trim();
  if (setting) return setting.toLowerCase() === 'off' ? 'off' : resolve(setting);
  return existsSync(pulledFolder()) ? pulledFolder() : undefined;
}

/** The file's bytes, if the folder holds them unchanged. */
export function soundCopy(folder: string, file: ModelFile): Buffer | undefined {
  const path = join(folder, file.path);
  const [, bytes] = attempt(() => (statSync(path).size === file.bytes ? readRegularFile(path, path) : undefined));
  return bytes && sha256(bytes) === file.sha256 ? bytes : undefined;
}

export function readModel(folder: string): Record<keyof typeof MODEL_FILES, Buffer> {
  return mapValues(MODEL_FILES, (file) => {
    const bytes = soundCopy(folder, file);
    if (bytes) return bytes;
    throw new BylawError('unavailable', `the model's ${file.path} is missing from ${folder}, or damaged.`, []);
  });
}
