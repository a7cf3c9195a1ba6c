import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { lazy, yieldIfBusy } from '../../core/async.ts';
import { markupOf } from '../../core/documents/prose.ts';
import { type Scope, skip } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import { importLanguageOf } from '../../languages/index.ts';
import { technologyNamed } from '../inventory/technologies.ts';
import { namedIn } from '../memory/mentions.ts';
import type { Memory } from '../memory/recall.ts';

/** What a lesson warns against, or says was there once, is rightly absent. */
const ABSENT_ON_PURPOSE =
  /\b(never|not|avoid|instead|rather than|removed|replaced|renamed|banned|formerly)\b|n['’]t\b/i;

/** Only what can be nothing but a name in the code: `load_rows`, `loadRows` or `load()`, but not "GitHub". */
function symbolsIn(text: string): string[] {
  const isCode = (name: string): boolean =>
    /^_*[a-z]\w*[_A-Z]\w\w/.test(name) ||
    ['(', '`'].some((end) => text.includes(`${name}${end}`) && (end === '(' || /^[A-Z][a-z]/.test(name)));
  return namedIn(text).symbols.filter((name) => isCode(name) && !technologyNamed(name));
}

/** The names that no file of the project holds, leaving aside documents, which outlive what they describe. */
async function foundNowhere(names: Iterable<string>, scope: Scope, { files }: ProjectFiles): Promise<Set<string>> {
  const sought = new Map([...names].map((name) => [name, new RegExp(`(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`)]));
  // The file that was asked about is the likeliest place, and most searches end there.
  for (const path of [...scope.files, ...files]) {
    if (sought.size === 0) break;
    if (path.startsWith('.bylaw/') || path.endsWith('.jsonl') || markupOf(path)) continue;
    await yieldIfBusy(scope.signal);
    try {
      const { text } = scope.workspace.read(path);
      for (const [name, word] of sought) if (text.includes(name) && word.test(text)) sought.delete(name);
    } catch (error) {
      skip(path, error);
    }
  }
  return new Set(sought.keys());
}

/** Marks each memory that names a source file or a symbol which the project no longer has. */
export async function markStale(memories: readonly Memory[], scope: Scope, project: ProjectFiles): Promise<Memory[]> {
  const byName = lazy(() =>
    groupBy(
      [...project.files].map((path) => `/${path.toLowerCase()}`),
      (path) => posix.basename(path),
    ),
  );
  const isGoneFile = (mention: string): boolean =>
    importLanguageOf(mention) !== undefined &&
    !/[*[]|^[./]/.test(mention) &&
    (mention.includes('/') || !(mention.endsWith('.js') || technologyNamed(mention))) &&
    !byName()
      .get(posix.basename(mention))
      ?.some((path) => path.endsWith(`/${mention}`)) &&
    // An ignored file is not listed.
    !existsSync(join(scope.workspace.root, mention));

  const claims = memories.map(({ entity, observation }) => {
    const sentences = observation.split(/(?<=[.!?;])\s+/).filter((sentence) => !ABSENT_ON_PURPOSE.test(sentence));
    return {
      files: namedIn(`${entity} ${observation}`).paths.filter(isGoneFile),
      symbols: sentences.flatMap(symbolsIn),
    };
  });
  const absent = await foundNowhere(
    claims.flatMap(({ symbols }) => symbols),
    scope,
    project,
  );
  return memories.map((memory, at) => {
    const { files = [], symbols = [] } = claims[at] ?? {};
    const gone = [...new Set([...files, ...symbols.filter((name) => absent.has(name))])];
    return gone.length > 0 ? { ...memory, stale: true, gone } : memory;
  });
}
