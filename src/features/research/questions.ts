import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { fillTemplate } from '../../core/template.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Compliance, reviewDecisions } from '../compliance/compliance.ts';
import { evidenceSchema, type Proof } from '../compliance/drift.ts';
import type { Adr } from '../decisions/adr.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { loadManifests } from '../inventory/dependencies.ts';
import { loadImportGraph } from '../inventory/imports/graph.ts';
import { ecosystemOfFile, isProductFile } from '../inventory/layout.ts';
import { technologiesImported } from '../inventory/usage.ts';
import { areAlternatives } from '../proposals/changes-of-course.ts';
import { stancesOf } from '../prose/stances.ts';
import { roles } from '../prose/tables.ts';
import { loadNotes } from './notes.ts';

/** Most urgent first. */
const PRIORITY_OF = {
  violated: 'high',
  conflict: 'high',
  drift: 'high',
  stale: 'medium',
  open: 'medium',
  undecided: 'medium',
  unchecked: 'low',
} as const;

type Kind = keyof typeof PRIORITY_OF;
const KINDS = Object.keys(PRIORITY_OF) as Kind[];

export const questionSchema = z.object({
  question: z.string(),
  kind: z.enum(KINDS),
  priority: z.enum(['high', 'medium', 'low']),
  adrs: z.array(z.string()),
  evidence: z.array(evidenceSchema),
});

type Question = z.output<typeof questionSchema>;

const STALE_AFTER_MS = 90 * 86_400_000;
const MOST_EVIDENCE = 3;

const wordings = lazy(() => z.record(z.string(), z.string()).parse(readDataTable('research/questions.yaml')));
const worded = (name: string, values: Record<string, string>): string => fillTemplate(wordings()[name] ?? '', values);

function ask(kind: Kind, question: string, adrs: readonly { id: string }[], evidence: readonly Proof[]): Question {
  return {
    question,
    kind,
    priority: PRIORITY_OF[kind],
    adrs: adrs.map(({ id }) => id),
    evidence: evidence.slice(0, MOST_EVIDENCE),
  };
}

function aboutCompliance(review: Compliance): Question[] {
  const { title, reason, verdict, violations, evidence, drift, status } = review;
  const drifts = drift.map(({ kind, technology, file, line, message }) =>
    ask('drift', worded(kind, { title, technology }), [review], [{ file, line, message }]),
  );
  if (violations > 0) return [ask('violated', worded('violated', { title, reason }), [review], evidence), ...drifts];
  // Most decisions are about what no code shows, so only a rule that fails to check raises a question.
  if (verdict !== 'unchecked' || status !== 'accepted' || evidence.length === 0) return drifts;
  return [...drifts, ask('unchecked', worded('unchecked', { title, reason }), [review], evidence)];
}

function aboutProposal(adr: Adr): Question[] {
  const { status, date, title, path, statusLine } = adr;
  if (status !== 'proposed' || !date || Date.now() - Date.parse(date) < STALE_AFTER_MS) return [];
  return [
    ask(
      'stale',
      worded('stale', { title, date }),
      [adr],
      [{ file: path, line: statusLine ?? 1, message: `Proposed on ${date}.` }],
    ),
  ];
}

/** Records in force that choose what another turns down everywhere, or that fill one role differently. */
function aboutConflicts(adrs: readonly Adr[]): Question[] {
  const inForce = adrs.filter(({ standing }) => standing === 'binding');
  const stances = (side: 'chosen' | 'ruledOut'): { adr: Adr; name: string; category: string; proof: Proof }[] =>
    inForce.flatMap((adr) =>
      stancesOf(adr)[side].flatMap(({ term: { technology }, sentence, limit }) =>
        technology && !limit
          ? { adr, ...technology, proof: { file: adr.path, line: sentence.line, message: sentence.text } }
          : [],
      ),
    );
  const [chosen, ruledOut] = [stances('chosen'), groupBy(stances('ruledOut'), ({ name }) => name)];
  const first = uniqBy(chosen, ({ name }) => name);
  return first.flatMap((one, index) => {
    const values = { title: one.adr.title, technology: one.name, role: roles()[one.category] ?? '' };
    const against = ruledOut.get(one.name)?.find(({ adr }) => adr !== one.adr);
    const rival = values.role
      ? first.slice(index + 1).find(({ category, adr }) => category === one.category && adr !== one.adr)
      : undefined;
    const isAskedAlready = rival && ruledOut.get(rival.name)?.some(({ adr }) => adr !== rival.adr);
    const other = against ?? (isAskedAlready ? undefined : rival);
    if (!other) return [];
    const question = worded(against ? 'conflict' : 'rivals', { ...values, other: other.adr.title, rival: other.name });
    return ask('conflict', question, [one.adr, other.adr], [one.proof, other.proof]);
  });
}

/** Two technologies for one job, both imported by one package's product code, where no record in force chooses both. */
async function aboutRivalsInUse(workspace: Workspace, adrs: readonly Adr[], options: LoadOptions): Promise<Question[]> {
  const graph = await loadImportGraph({ ...options, workspace });
  const { manifests } = await loadManifests({ ...options, workspace });
  const folders = manifests.map((path) => path.replace(/[^/]+$/, '')).sort((a, b) => b.length - a.length);
  const chosen = new Set(
    adrs
      .flatMap((adr) => (adr.standing === 'binding' ? stancesOf(adr).chosen : []))
      .map(({ technology }) => technology),
  );
  const uses = graph.files
    .filter((file) => isProductFile(file) && !/\.config\.\w+$/.test(file))
    .flatMap((file) => graph.importsOf(file).filter(({ typeOnly }) => !typeOnly))
    .flatMap((edge) =>
      technologiesImported([edge]).map((technology) => ({ technology, file: edge.from, line: edge.line })),
    );
  const packages = groupBy(
    uses,
    ({ file }) => `${ecosystemOfFile(file)} ${folders.find((folder) => file.startsWith(folder))}`,
  );
  const questions = [...packages.values()].flatMap((own) => {
    const sides = [...groupBy(own, ({ technology }) => technology.name).values()]
      .map((places) => uniqBy(places, ({ file }) => file))
      .flatMap((places) =>
        places[0] ? { ...places[0], files: plural(places.length, 'file'), count: places.length } : [],
      )
      .sort((a, b) => b.count - a.count);
    return sides.flatMap((lesser, index) => {
      const main = sides.slice(0, index).find(({ technology }) => areAlternatives(technology, lesser.technology));
      if (!main || (chosen.has(main.technology) && chosen.has(lesser.technology))) return [];
      const values = {
        technology: main.technology.name,
        files: main.files,
        rival: lesser.technology.name,
        rivalFiles: lesser.files,
      };
      const proofs = [lesser, main].map(({ file, line, technology }) => ({
        file,
        line,
        message: `It imports ${technology.name}.`,
      }));
      return {
        pair: [values.technology, values.rival].sort().join(),
        question: ask('undecided', worded('undecided', values), [], proofs),
      };
    });
  });
  return uniqBy(questions, ({ pair }) => pair).map(({ question }) => question);
}

/** The questions that the gaps between a project's records, notes and code raise, most urgent first. */
export async function researchQuestions(workspace: Workspace, options: LoadOptions): Promise<Question[]> {
  const { adrs } = await loadDecisions(workspace, options);
  const notes = await loadNotes(workspace, options);
  const open = notes.filter(({ status, findings }) =>
    status ? !/^(done|complete|closed|final|answered)/i.test(status) : findings.length === 0,
  );
  return [
    ...(await reviewDecisions(workspace, options)).flatMap(aboutCompliance),
    ...aboutConflicts(adrs),
    ...adrs.flatMap(aboutProposal),
    ...open.flatMap(({ path, title, questions }) =>
      questions.map(({ text, line }) => ask('open', text, [], [{ file: path, line, message: title }])),
    ),
    ...(await aboutRivalsInUse(workspace, adrs, options)),
  ].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
