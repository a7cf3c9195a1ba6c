import { type Control, lazy, yieldIfBusy } from '../../core/async.ts';
import type { Outline } from '../../core/documents/outline.ts';
import { readData } from '../../core/package.ts';
import { sha256 } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Adr } from '../decisions/adr.ts';
import { declaredScope } from '../decisions/read/front-matter.ts';
import { loadInstructions } from '../instructions/load.ts';
import { essenceOf } from '../rules/quotes.ts';
import { decisionSentences, type Sentence, sentencesIn } from './sentences.ts';

/** A document whose sentences may demand something: an instruction file, or a record's decision. */
export interface ProseSource {
  path: string;
  /** Globs of the files that it speaks for. None means the whole project. */
  scope: string[];
  /** The folder from which it may name paths. */
  home: string;
  adr?: Adr;
  /** Without those that an earlier source says of the same files. */
  sentences: Sentence[];
  /** The lines of those others, each with the sentence that it repeats. */
  repeats?: { line: number; first: Sentence }[];
}

const known = new WeakMap<Outline, Sentence[]>();

function remembered(outline: Outline, read: () => Sentence[]): Sentence[] {
  const sentences = known.get(outline) ?? read();
  known.set(outline, sentences);
  return sentences;
}

const ownNote = lazy(() => essenceOf(readData('setup/agents.md')));

/** What `init` adds to an instruction file is no demand of the team's. A line that they append below it is. */
const isOwnNote = ({ headings, text }: Sentence): boolean =>
  headings?.at(-1) === 'Bylaw' && ownNote().includes(essenceOf(text.slice(0, 40)));

/** The instruction files and the records that are not retired. Tools copy instructions, so a repeated sentence counts once. */
export async function loadProse(
  workspace: Workspace,
  adrs: readonly Adr[],
  control: Control,
  isWanted: (scope: string[]) => boolean = () => true,
): Promise<ProseSource[]> {
  const seen = new Map<string, Sentence>();
  const sources: ProseSource[] = [];
  for (const { path, scope, home, outline } of (await loadInstructions(workspace, { signal: control.signal }, adrs))
    .files) {
    if (!isWanted(scope)) continue;
    await yieldIfBusy(control.signal);
    const parsed = await outline();
    const keyOf = ({ text, meaning }: Sentence, globs = scope): string => `${globs} ${essenceOf(meaning ?? text)}`;
    const all = remembered(parsed, () => sentencesIn(parsed.blocks).filter((sentence) => !isOwnNote(sentence)));
    const firsts = all.map((sentence) => seen.get(keyOf(sentence)) ?? seen.get(keyOf(sentence, [])));
    const sentences = all.filter((_, index) => !firsts[index]);
    const repeats = all.flatMap(({ line }, index) => (firsts[index] ? { line, first: firsts[index] } : []));
    for (const sentence of sentences) seen.set(keyOf(sentence), sentence);
    sources.push({ path, scope, home, sentences, repeats });
  }
  for (const adr of adrs.filter(({ standing }) => standing !== 'retired')) {
    const scope = declaredScope(adr.outline.frontMatter);
    const sentences = remembered(adr.outline, () => decisionSentences(adr));
    if (isWanted(scope)) sources.push({ path: adr.path, scope, home: '.', adr, sentences });
  }
  return sources;
}

/** It stays the same while the sentence does, wherever in its file that moves. */
export function statementId(path: string, { text, headings = [] }: Sentence): string {
  return sha256([path, ...headings, essenceOf(text)].join('\n')).slice(0, 10);
}
