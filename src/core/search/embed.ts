import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import { packagePath } from '../package.ts';
import type { Embeddable } from './embed-job.ts';
import { DIMENSIONS, readModel } from './model-files.ts';

interface Model {
  tokenizer: Tokenizer;
  session: InferenceSession;
}

/** The model was trained on texts of this many tokens, and time grows with their number. */
const MOST_TOKENS = 128;

let model: Model | undefined;

async function load(folder: string): Promise<Model> {
  const { tokenizer, weights } = readModel(folder);
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = gunzipSync(readFileSync(packagePath('dist', 'onnxruntime.wasm.gz')));
  // Analysers leave wasm unoptimised, but this runs nearly three times as fast once its hot loops are.
  setFlagsFromString('--wasm-dynamic-tiering');
  try {
    const session = await InferenceSession.create(weights);
    return { session, tokenizer: new Tokenizer(JSON.parse(tokenizer.toString()), {}) };
  } finally {
    setFlagsFromString('--no-wasm-dynamic-tiering');
  }
}

async function embedOne(text: string, { tokenizer, session }: Model): Promise<number[]> {
  const all: number[] = tokenizer.encode(text).ids;
  // The last token marks the end.
  const ids = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS - 1), ...all.slice(-1)] : all;
  const tensor = (values: number[]): Tensor => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
  const output = await session.run({
    input_ids: tensor(ids),
    attention_mask: tensor(ids.map(() => 1)),
    token_type_ids: tensor(ids.map(() => 0)),
  });
  const states = output.last_hidden_state?.data as Float32Array;
  const sums = Array.from({ length: DIMENSIONS }, (_, dimension) =>
    ids.reduce((sum, _id, token) => sum + (states[token * DIMENSIONS + dimension] ?? 0), 0),
  );
  const largest = Math.max(...sums.map(Math.abs));
  return sums.map((sum) => Math.round((sum * 127) / largest));
}

/** The handler of `embedJob`. Each text runs alone, since a quantised model lets the texts of a batch affect each other. */
export async function embed({ folder, texts }: Embeddable): Promise<number[][]> {
  model ??= await load(folder);
  const vectors: number[][] = [];
  for (const text of texts) vectors.push(await embedOne(text, model));
  return vectors;
}
