import { yieldIfBusy } from '../../core/async.ts';
import { markupOf } from '../../core/documents/prose.ts';
import { readLog } from '../../core/git/log.ts';
import { findCommit } from '../../core/git/revisions.ts';
import { type Scope, skip } from '../../core/scope.ts';
import { decisionUri, loadDecisions } from '../decisions/load.ts';
import { isLesson } from '../memory/lessons.ts';
import { openMemory } from '../memory/open.ts';
import { loadNotes } from './notes.ts';

export const SOURCES = ['decision', 'research', 'doc', 'code', 'memory', 'commit'] as const;

/** One text that a question can be answered from. */
export interface Material {
  source: (typeof SOURCES)[number];
  /** A path, a title or a subject. Its words count for every passage of the text. */
  title: string;
  text: string;
  file?: string;
  uri?: string;
  commit?: string;
  entity?: string;
  /** A decision that no longer holds. */
  isRetired?: boolean;
}

const MOST_COMMITS = 5000;
const MADE_BY_TOOLS = /(\.(lock|map|svg|snap|sum|csv|tsv|ipynb|jsonl|min\.\w+)|[-.]lock\.(json|ya?ml))$/i;
/** Nobody writes lines that are this long on average, except in prose. */
const MACHINE_LINE = 300;

async function* files(scope: Scope): AsyncGenerator<Material> {
  const adrs = new Map((await loadDecisions(scope.workspace, scope)).adrs.map((adr) => [adr.path, adr]));
  const notes = new Map((await loadNotes(scope.workspace, scope)).map((note) => [note.path, note]));
  for (const file of scope.files.filter((path) => !MADE_BY_TOOLS.test(path))) {
    await yieldIfBusy(scope.signal);
    try {
      const { text } = scope.workspace.read(file);
      const [adr, note] = [adrs.get(file), notes.get(file)];
      if (adr)
        yield {
          source: 'decision',
          title: adr.title,
          text,
          file,
          uri: decisionUri(adr.id),
          isRetired: adr.standing === 'retired',
        };
      else if (note) yield { source: 'research', title: note.title, text, file, uri: note.uri };
      else if (markupOf(file)) yield { source: 'doc', title: file, text, file };
      else if (text.length < MACHINE_LINE * text.split('\n', 10_000).length)
        yield { source: 'code', title: file, text, file };
    } catch (error) {
      skip(file, error);
    }
  }
}

async function commits({ workspace: { root }, signal, warn }: Scope): Promise<Material[]> {
  if (!(await findCommit(root))) return [];
  const log = await readLog(root, ['--no-merges', `-${MOST_COMMITS}`, '--', '.'], { signal });
  if (log.length === MOST_COMMITS) warn?.(`Only the last ${MOST_COMMITS} commits were searched.`);
  return log.map(({ hash, subject, body }) => ({
    source: 'commit',
    title: subject,
    text: `${subject}\n\n${body}`.trim(),
    commit: hash,
  }));
}

/** Everything that the project has written down: its files, its memory and its commit messages. */
export async function* materialOf(scope: Scope): AsyncGenerator<Material> {
  yield* files(scope);
  for (const { name, observations } of (await openMemory(scope.workspace).read(scope)).entities().filter(isLesson))
    yield { source: 'memory', title: name, text: observations.join('\n\n') || name, entity: name };
  yield* await commits(scope);
}
