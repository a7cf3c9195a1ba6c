import { readdirSync } from 'node:fs';
import { type Control, mapConcurrently } from '../../core/async.ts';
import { skip } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { scanSecrets } from './scan/scan.ts';
import { looksRandom } from './scan/values.ts';
import type { Pattern } from './settings.ts';

export interface ProposedPattern extends Pattern {
  /** Where tokens of this shape are, as `file:line`. */
  evidence: string[];
}

interface Sighting {
  prefix: string;
  body: string;
  place: string;
}

/** A home-made token, such as `acme_live_` and random text. */
const PREFIXED = /^([a-z]{2,12}(?:[_-][a-z]{2,8})?[_-])([a-z\d]{16,})$/i;
const MOST_EVIDENCE = 5;

async function sightingsIn(workspace: Workspace, path: string): Promise<Sighting[]> {
  try {
    const { text } = workspace.read(path);
    const named = (await scanSecrets(text, path)).filter(({ severity }) => severity !== 'critical');
    const lines = named.length > 0 ? new Lines(text) : undefined;
    return named.flatMap(({ start, end }) => {
      const [, prefix, body = ''] = PREFIXED.exec(text.slice(start, end)) ?? [];
      return prefix && looksRandom(body) ? { prefix, body, place: `${path}:${lines?.position(start).line}` } : [];
    });
  } catch (error) {
    skip(path, error);
    return [];
  }
}

/** Patterns for the project's own kinds of token, which the scanner now finds only beside a telling name. */
export async function proposePatterns(workspace: Workspace, control: Control): Promise<ProposedPattern[]> {
  const listed = await listFiles(workspace, '.', control);
  // Real tokens are mostly in the files that git ignores.
  const ignored = readdirSync(workspace.root).filter((name) => /^\.env(\.|$)/.test(name));
  const files = [...new Set([...ignored, ...listed])];
  const sightings = (await mapConcurrently(files, (path) => sightingsIn(workspace, path), control)).flat();
  return [...groupBy(sightings, ({ prefix }) => prefix)].map(([prefix, found]) => {
    const shortest = found.reduce((least, { body }) => Math.min(least, body.length), Infinity);
    return {
      name: `${prefix.toLowerCase().replaceAll('_', '-')}token`,
      pattern: `\\b${prefix}[A-Za-z0-9]{${shortest},}`,
      evidence: found.slice(0, MOST_EVIDENCE).map(({ place }) => place),
    };
  });
}
