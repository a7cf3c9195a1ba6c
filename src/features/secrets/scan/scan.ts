import { lazy } from '../../../core/async.ts';
import { languageOfFile } from '../../../languages/index.ts';
import { mergeSecrets, type Secret } from '../secret.ts';
import { assignedSecrets } from './assignments.ts';
import { pairedSecrets } from './pairs.ts';
import { privateKeys } from './private-keys.ts';
import { loadSecretlint } from './secretlint.ts';
import { vendorTokens, webTokens } from './tokens.ts';
import { urlPasswords } from './urls.ts';

/** Gives the secrets of a text in order. A path helps: in source code a bare word is a name, not a password. */
export type Scanner = (text: string, path?: string) => Secret[];

/** No secret and its name fit in less. */
const SHORTEST_TEXT = 10;

/** The browser keys of Firebase and of Algolia's search are meant to be published. Their neighbours show them. */
function isPublished(text: string, { type, start, end }: Secret): boolean {
  const around = text.slice(Math.max(start - 200, 0), end + 200);
  // Azure's storage emulator has one account, with the same key on every machine.
  if (type.endsWith('-key') && text.startsWith('Eby8vdM02xNOcqFl', start)) return true;
  return /^(google-)?api-key$/.test(type) && /authDomain|indexName|x-algolia-agent/.test(around);
}

const LOCKFILE = /[.-]lock(\.\w+)?$|\.lockfile$|\.sum$|\.resolved$/;

/** A lockfile lists digests and versions by package, and a package may be named like a secret. */
function withoutDigests(secrets: Secret[], text: string, path = ''): Secret[] {
  if (secrets.length === 0 || !(LOCKFILE.test(path) || text.includes('\nSPEC CHECKSUMS:'))) return secrets;
  return secrets.filter(
    ({ start, end }) => !/^(?:[\da-f]{8}){4,16}$|^sha\d+[-:]|^(npm|workspace|patch):/.test(text.slice(start, end)),
  );
}

/** The scanner takes time in proportion to the text, so it is safe outside an analyser. */
export const loadScanner = lazy(async (): Promise<Scanner> => {
  const secretlint = await loadSecretlint();
  return (text, path) =>
    text.length < SHORTEST_TEXT
      ? []
      : mergeSecrets([
          ...secretlint(text),
          ...vendorTokens(text),
          ...privateKeys(text),
          ...webTokens(text),
          ...urlPasswords(text),
          ...withoutDigests(
            [...assignedSecrets(text, path !== undefined && languageOfFile(path) !== undefined)],
            text,
            path,
          ),
          ...pairedSecrets(text),
        ]).map((secret) => (isPublished(text, secret) ? { ...secret, severity: 'medium' } : secret));
});

export async function scanSecrets(text: string, path?: string): Promise<Secret[]> {
  return (await loadScanner())(text, path);
}
