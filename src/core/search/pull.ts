import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, sumBy } from 'es-toolkit';
import type { Control } from '../async.ts';
import { BylawError } from '../errors.ts';
import { sha256 } from '../strings.ts';
import { writeAtomically } from '../workspace/durable.ts';
import { MODEL_FILES, MODEL_NAME, type ModelFile, pulledFolder, soundCopy } from './model-files.ts';

const USE_A_FOLDER = `Or get ${MODEL_NAME} another way, and run "bylaw model pull --from FOLDER".`;

/** Where the hub's own clients may have left the model. */
function hubSnapshots({ HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env): string[] {
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface');
  const folder = join(HF_HUB_CACHE || join(home, 'hub'), `models--${MODEL_NAME.replace('/', '--')}`, 'snapshots');
  const [, names] = attempt(() => readdirSync(folder));
  return (names ?? []).map((name) => join(folder, name));
}

async function receive(
  body: AsyncIterable<Uint8Array>,
  file: ModelFile,
  onBytes: (count: number) => void,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    received += chunk.length;
    if (received > file.bytes) break;
    onBytes(received);
  }
  const bytes = Buffer.concat(chunks);
  if (sha256(bytes) !== file.sha256) throw new Error('what came does not have the SHA-256 that Bylaw expects');
  return bytes;
}

async function download(file: ModelFile, onBytes: (count: number) => void): Promise<Buffer> {
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE, HF_HUB_DOWNLOAD_TIMEOUT } = process.env;
  if (/^(1|on|yes|true)$/i.test(HF_HUB_OFFLINE ?? '')) {
    throw new BylawError('unavailable', 'HF_HUB_OFFLINE forbids the download.', ['Unset it.', USE_A_FOLDER]);
  }
  const hub = (HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const stop = new AbortController();
  const seconds = Number(HF_HUB_DOWNLOAD_TIMEOUT) || 30;
  const silence = setTimeout(() => stop.abort(new Error(`nothing came for ${seconds} s`)), seconds * 1000);
  try {
    const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined;
    const response = await fetch(`${hub}/${MODEL_NAME}/resolve/main/${file.path}`, { headers, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the answer was HTTP ${response.status}`);
    return await receive(response.body, file, (count) => {
      silence.refresh();
      onBytes(count);
    });
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const message = `${file.path} was not downloaded from ${hub}: ${cause instanceof Error ? cause.message : cause}.`;
    throw new BylawError('unavailable', message, ['Try again, or name a mirror in HF_ENDPOINT.', USE_A_FOLDER]);
  } finally {
    clearTimeout(silence);
  }
}

/** Brings whatever is missing or damaged, from the hub or a folder, and gives the number of bytes that it stored. */
export async function pullModel(from: string | undefined, { progress }: Control): Promise<number> {
  const wanted = Object.values(MODEL_FILES).filter((file) => !soundCopy(pulledFolder(), file));
  const total = sumBy(wanted, ({ bytes }) => bytes);
  const brought: [ModelFile, Buffer][] = [];
  for (const file of wanted) {
    const copy = (from === undefined ? hubSnapshots() : [from]).map((folder) => soundCopy(folder, file)).find(Boolean);
    if (!copy && from !== undefined) {
      throw new BylawError(
        'invalid_argument',
        `${join(from, file.path)} is missing, or is not that of ${MODEL_NAME}.`,
        [`Its SHA-256 must be ${file.sha256}.`],
      );
    }
    const before = sumBy(brought, ([{ bytes }]) => bytes);
    brought.push([file, copy ?? (await download(file, (count) => progress?.(before + count, total)))]);
  }
  // Nothing is stored before all has come, so a failed pull leaves no half of a model.
  for (const [{ path }, bytes] of brought) await writeAtomically(join(pulledFolder(), path), bytes);
  return total;
}
