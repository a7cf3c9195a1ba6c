import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { yieldIfBusy } from '../../core/async.ts';
import type { Scope } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { isGenerated } from '../../core/syntax/generated.ts';
import { Lines, toLf } from '../../core/syntax/lines.ts';
import { isTestData, isTestFile } from '../../languages/index.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { projectMasker } from '../secrets/project-scanner.ts';
import { type Cut, cutUp } from './cut.ts';
import { type Material, materialOf, SOURCES } from './material.ts';
import { countIn, stemsIn, type Term, termsOf } from './terms.ts';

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
}

interface Candidate {
  material: Material;
  terms: Term[];
}

interface Hit {
  material: Material;
  cut: Cut;
  matched: Term[];
  score: number;
}

/** What a team decided or learnt answers a question better than a line that only uses the words. */
const WEIGHTS: Record<Material['source'], number> = {
  decision: 1.5,
  research: 1.3,
  memory: 1.3,
  doc: 1.1,
  code: 1,
  commit: 0.7,
};
const SIDE_FILES = /(^|\/)(change(log|s)|history|news|release-notes)\b[^/]*$/i;
const VERDICT = /^(the )?decision( outcome)?\W*$/i;
const ONLY_NAMES = /^(?:(?:import|from|#include) .*\s+){2}/;
const MOST_TEXTS = 300;
const MOST_PASSAGES = 30;
const MOST_PER_TEXT = 2;
const LONGEST_TEXT = 1500;
/** Of the best score. Anything less is noise beside it. */
const WEAKEST_SHARE = 0.25;
/** The constants of BM25, and the words of a usual passage. */
const [K1, B, USUAL_WORDS] = [1.2, 0.5, 60];

function weightOf({ source, file = '', text, isRetired }: Material): number {
  const isAside = isRetired || isGenerated(file, text) || isTestFile(file) || isTestData(file) || SIDE_FILES.test(file);
  return WEIGHTS[source] * (isAside ? 0.6 : 1);
}

function hitsIn({ material, terms }: Candidate, rarity: (term: Term) => number): Hit[] {
  const title = stemsIn(material.title);
  const hits = cutUp(material.text, material.source !== 'code').flatMap((cut): Hit | [] => {
    // What a record decides answers a question about its title, in whatever words.
    const isVerdict = material.source === 'decision' && VERDICT.test(cut.heading);
    if (!isVerdict && !terms.some(({ hint }) => hint.test(cut.text))) return [];
    const [stems, heading] = [stemsIn(cut.text), stemsIn(cut.heading)];
    const counts = terms.map((term) => countIn(stems, term));
    if (!isVerdict && !counts.some(Boolean)) return [];
    const damping = K1 * (1 - B + (B * Math.max(stems.length, USUAL_WORDS / 2)) / USUAL_WORDS);
    const gains = terms.map((term, index) => {
      const count = (counts[index] ?? 0) + countIn(heading, term) + Math.min(countIn(title, term), 1);
      return (rarity(term) * count * (K1 + 1)) / (count + damping);
    });
    const matched = terms.filter((_term, index) => gains[index]);
    const emphasis = isVerdict ? 2 : ONLY_NAMES.test(cut.text) || /^(links|references)/i.test(cut.heading) ? 0.6 : 1;
    const score = gains.reduce((sum, gain) => sum + gain) * Math.sqrt(matched.length) * weightOf(material) * emphasis;
    return matched.length > 0 ? { material, cut, matched, score } : [];
  });
  return hits.sort((a, b) => b.score - a.score).slice(0, MOST_PER_TEXT);
}

async function passageOf(
  { material, cut, matched, score }: Hit,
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

/** The passages that best answer a question, by BM25. Only the texts that hold its rarest words are cut up and ranked. */
export async function searchProject(question: string, scope: Scope): Promise<Search> {
  const terms = termsOf(question, (await technologiesInUse(scope)).technologies);
  const holders = new Map(terms.map((term) => [term, 0]));
  const candidates: Candidate[] = [];
  let texts = 0;
  for await (const material of materialOf(scope)) {
    texts++;
    const held = terms.filter(({ hint }) => hint.test(material.text) || hint.test(material.title));
    for (const term of held) holders.set(term, (holders.get(term) ?? 0) + 1);
    if (held.length > 0) candidates.push({ material, terms: held });
  }
  const rarity = (term: Term): number => Math.log(1 + texts / (holders.get(term) ?? 1));
  const promise = ({ material, terms: held }: Candidate): number =>
    weightOf(material) * sumBy(held, (term) => rarity(term) * (term.hint.test(material.title) ? 2 : 1));
  const ranked = candidates
    .map((candidate) => ({ candidate, worth: promise(candidate) }))
    .sort((a, b) => b.worth - a.worth);

  const hits: Hit[] = [];
  for (const { candidate } of ranked.slice(0, MOST_TEXTS)) {
    await yieldIfBusy(scope.signal);
    hits.push(...hitsIn(candidate, rarity));
  }
  hits.sort((a, b) => b.score - a.score);
  const best = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) * WEAKEST_SHARE).slice(0, MOST_PASSAGES);
  const mask = projectMasker(scope.workspace, scope);
  const isHeld = (term: Term): boolean =>
    candidates.some(
      ({ material, terms: held }) =>
        held.includes(term) && countIn(stemsIn(`${material.title}\n${material.text}`), term) > 0,
    );
  return {
    passages: await Promise.all(best.map((hit) => passageOf(hit, mask))),
    notFound: terms.filter((term) => !isHeld(term)).map(({ word }) => word),
  };
}
