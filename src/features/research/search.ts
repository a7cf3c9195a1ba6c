import { memoize, sumBy, uniq } from 'es-toolkit';
import * as z from 'zod';
import { yieldIfBusy } from '../../core/async.ts';
import type { Scope } from '../../core/scope.ts';
import { type Hit, rarity, SearchIndex } from '../../core/search/index.ts';
import { likenessTo } from '../../core/search/meaning.ts';
import { holds, stemsIn, type Term } from '../../core/search/terms.ts';
import { abbreviate, groupBy } from '../../core/strings.ts';
import { Lines, toLf } from '../../core/syntax/lines.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { projectMasker } from '../secrets/project-scanner.ts';
import { type Cut, cutUp } from './cut.ts';
import { type Material, materialOf, SOURCES } from './material.ts';
import { hintOf, termsOfQuestion } from './terms.ts';
import { isVerdict, weightOfPassage, weightOfText } from './weights.ts';

export const passageSchema = z.object({
  source: z.enum(SOURCES),
  citation: z.string().describe('"FILE:LINE", "commit HASH" or "memory NAME".'),
  title: z.string(),
  text: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  endLine: z.int().optional(),
  uri: z.string().optional(),
  commit: z.string().optional(),
  entity: z.string().optional(),
  retired: z.boolean().optional().describe('The decision no longer holds.'),
  matched: z.array(z.string()).describe('The words of the question that it, its heading or its title holds.'),
  score: z.number(),
});

export type Passage = z.output<typeof passageSchema>;

export interface Search {
  passages: Passage[];
  /** The words of the question that the project holds nowhere. */
  notFound: string[];
  notice?: string;
}

interface Candidate {
  material: Material;
  weight: number;
  /** The terms that it seems to hold. */
  terms: Term[];
}

interface Piece {
  material: Material;
  cut: Cut;
  weight: number;
}

const MOST_TEXTS = 200;
const MOST_RANKED = 500;
const MOST_PASSAGES = 30;
const MOST_PER_TEXT = 2;
/** Another text is likelier to add something than more of the same one. */
const REPEATED = 0.75;
const LONGEST_TEXT = 1500;
/** Of the question, in one passage. A project has so many words that a few of any question are among them. */
const FLOOR = { several: 0.5, words: 2.2, lone: 0.55 };
/** Of the best score. Anything less is noise beside it. */
const WEAKEST_SHARE = 0.2;
/** The model reads so many of the best passages, while the caller waits. */
const MOST_COMPARED = 20;
/** What the same meaning adds, as a multiple of the best score by words. */
const MEANING = 2;

async function passageOf(
  { item: { material, cut }, matched, score }: Hit<Piece>,
  mask: ReturnType<typeof projectMasker>,
): Promise<Passage> {
  const { source, file, uri, commit, entity, isRetired } = material;
  const { line, endLine } = cut;
  // A secret is known by what stands around it, so the whole text is masked before it is cut.
  const text = new Lines(toLf(await mask(material.text, file))).at(line, endLine);
  return {
    source,
    citation: file ? `${file}:${line}` : commit ? `commit ${commit.slice(0, 12)}` : `memory ${entity}`,
    title: await mask(material.title),
    text: abbreviate(text, LONGEST_TEXT),
    ...(file ? { file, line, endLine, uri } : { commit, entity }),
    ...(isRetired && { retired: true }),
    matched: matched.map(({ word }) => word),
    score: Math.round(score * 100) / 100,
  };
}

function best<Item>(items: readonly Item[], count: number, worthOf: (item: Item) => number): Item[] {
  const weighed = items.map((item) => ({ item, worth: worthOf(item) }));
  return weighed
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ item }) => item);
}

/** The best first, with no more than two of a text. */
function varied(hits: readonly Hit<Piece>[]): Hit<Piece>[] {
  const byScore = (a: Hit<Piece>, b: Hit<Piece>): number => b.score - a.score;
  return [...groupBy(hits.toSorted(byScore), ({ item }) => item.material).values()]
    .flatMap((own) => own.slice(0, MOST_PER_TEXT).map((hit, at) => ({ ...hit, score: hit.score * REPEATED ** at })))
    .sort(byScore);
}

/** Ranks by words. Only the texts that seem to hold the rarest are cut up, and only the likeliest pieces indexed. */
async function rankByWords(terms: readonly Term[], scope: Scope): Promise<{ hits: Hit<Piece>[]; absent: Term[] }> {
  const hints = new Map(terms.map((term) => [term, hintOf(term)]));
  const seemsToHold = (text: string, among = terms): Term[] => among.filter((term) => hints.get(term)?.test(text));
  const isAboutTests = terms.some(({ word }) => /^test/i.test(word));
  const candidates: Candidate[] = [];
  let size = 0;
  for await (const material of materialOf(scope)) {
    size++;
    const held = uniq([...seemsToHold(material.title), ...seemsToHold(material.text)]);
    if (held.length > 0) candidates.push({ material, weight: weightOfText(material, isAboutTests), terms: held });
  }
  const holding = memoize((term: Term) => candidates.filter((candidate) => candidate.terms.includes(term)));
  const worth = (held: readonly Term[]): number => sumBy(held, (term) => rarity(holding(term).length, size));

  const promise = ({ material, weight, terms: held }: Candidate): number =>
    weight * (worth(held) + worth(seemsToHold(material.title)));
  const pieces: (Piece & { worth: number })[] = [];
  for (const { material, weight: ofText, terms: held } of best(candidates, MOST_TEXTS, promise)) {
    await yieldIfBusy(scope.signal);
    const inTitle = seemsToHold(material.title);
    for (const cut of cutUp(material.text, material.source !== 'code')) {
      const [inText, weight] = [seemsToHold(cut.text, held), ofText * weightOfPassage(material, cut)];
      const named = uniq([...inTitle, ...seemsToHold(cut.heading, held)]);
      if (inText.length > 0 || isVerdict(material, cut) || (cut.line === 1 && inTitle.length > 0))
        pieces.push({ material, cut, weight, worth: weight * (worth(uniq([...inText, ...named])) + worth(named) / 2) });
    }
  }
  const index = new SearchIndex<Piece>(
    best(pieces, MOST_RANKED, ({ worth }) => worth),
    ({ material, cut }) => ({
      name: cut.heading,
      // A commit's subject is in its text already.
      keywords: material.commit ? '' : material.title,
      text: cut.text,
    }),
  );
  const hits = index.rank(terms, { among: { size, holders: (term) => holding(term).length } });
  const isHeld = (term: Term): boolean =>
    hits.some(({ matched }) => matched.includes(term)) ||
    holding(term).some(({ material }) => holds(new Set(stemsIn(`${material.title}\n${material.text}`)), term));
  const weighed = hits.map((hit) => ({ ...hit, score: hit.score * hit.item.weight }));
  return { hits: weighed.sort((a, b) => b.score - a.score), absent: terms.filter((term) => !isHeld(term)) };
}

/** Adds the likeness in meaning to the scores of the best hits. The others stay behind them. */
async function rankByMeaning(
  question: string,
  hits: Hit<Piece>[],
  scope: Scope,
): Promise<{ hits: Hit<Piece>[]; notice?: string }> {
  const texts = hits
    .slice(0, MOST_COMPARED)
    .map(({ item: { material, cut } }) => `${material.title} ${cut.heading}: ${cut.text.replace(/\s+/g, ' ')}`);
  const { cosines, notice } = await likenessTo(
    question,
    () => ({ root: scope.workspace.root, texts }),
    scope,
    MOST_COMPARED,
  );
  if (!cosines) return { hits, notice };
  const top = hits[0]?.score ?? 0;
  const scored = hits.map((hit, at) => ({
    ...hit,
    score: hit.score + MEANING * top * Math.max(cosines[at] ?? 0, 0) * hit.item.weight,
  }));
  return { hits: scored.sort((a, b) => b.score - a.score) };
}

/** The passages that best answer a question. Without `anyWord`, there are none unless one holds enough of it. */
export async function searchProject(question: string, scope: Scope, { anyWord = false } = {}): Promise<Search> {
  const terms = termsOfQuestion(question, (await technologiesInUse(scope)).technologies);
  const { hits: all, absent } = await rankByWords(terms, scope);
  // No passage holds much of a long question.
  const several = Math.min(FLOOR.several, FLOOR.words / terms.length);
  const holdsEnough = ({ share, matched, item }: Hit<Piece>): boolean =>
    share * Math.sqrt(Math.min(item.weight, 1)) >= (matched.length > 1 ? several : FLOOR.lone);
  const near = anyWord || all.some(holdsEnough) ? varied(all) : [];
  const strong = near.filter(({ score }) => score >= (near[0]?.score ?? 0) * WEAKEST_SHARE).slice(0, MOST_PASSAGES);
  const { hits, notice } = await rankByMeaning(question, strong, scope);
  const mask = projectMasker(scope.workspace, scope);
  return {
    passages: await Promise.all(hits.map((hit) => passageOf(hit, mask))),
    notFound: absent.map(({ word }) => word),
    notice,
  };
}
