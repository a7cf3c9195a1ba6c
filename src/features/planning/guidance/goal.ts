import { escapeRegExp, uniqBy } from 'es-toolkit';
import { isStopWord, stemOf, wordsIn } from '../../../core/words.ts';
import { findAdr } from '../../decisions/find.ts';
import { technologiesInUse } from '../../inventory/in-use.ts';
import { findMentions } from '../../inventory/mentions.ts';
import { writtenCode } from '../../overview/survey.ts';
import { roles } from '../../prose/tables.ts';
import { searchProject } from '../../research/search.ts';
import { areRivals, decisionsOn } from '../decided.ts';
import { type Concern, planningWords } from '../words.ts';
import { violationStep } from './decision-steps.ts';
import { MOST_OF_A_KIND, type Situation, type Step, step } from './step.ts';
import { nextTasks } from './task-steps.ts';

/** A short cue is a whole word, since "add" must not find "address". */
function cuesOf(starts: readonly string[]): RegExp {
  const cues = starts.map((start) => escapeRegExp(start) + (start.length > 4 ? '\\w*' : '(?:e?s|ed|n?ing)?\\b'));
  return new RegExp(`\\b(?:${cues.join('|')})`, 'gi');
}

/** "Next.js" must not raise the concern that "next" does. */
function withoutTechnologies(goal: string): string {
  return findMentions(goal).reduce((rest, { text }) => rest.replace(text, ' '), goal);
}

export function concernsIn(goal: string): Concern[] {
  const [{ concerns }, words] = [planningWords(), withoutTechnologies(goal)];
  return (Object.keys(concerns) as Concern[]).filter((concern) => cuesOf(concerns[concern]).test(words));
}

/** What a goal is about, without the words that say what kind of work it is. */
function subjectOf(goal: string): string[] {
  const { concerns, vagueWords } = planningWords();
  const rest = withoutTechnologies(goal).replace(cuesOf([...Object.values(concerns).flat(), ...vagueWords]), ' ');
  const words = rest.split(/[^\p{L}\p{N}_]+/u).filter((word) => word.length > 1 && !isStopWord(word));
  return [...new Set([...findMentions(goal).map(({ text }) => text), ...words])];
}

const sessionFor = (title: string, reason: string, input: string): Step =>
  step(title, reason, 'interactive_adr_planning', { operation: 'start_session', input });

async function technologySteps(goal: string, { survey, bylaws }: Situation): Promise<Step[]> {
  const named = [...new Set(findMentions(goal).map(({ technology }) => technology))];
  const inUse = named.length > 0 ? (await technologiesInUse(survey.scope)).technologies : [];
  return named
    .filter((technology) => !inUse.some((used) => used.technology === technology))
    .flatMap((technology): Step[] => {
      const decided = decisionsOn(technology, bylaws.adrs);
      const conflicts = decided.filter(({ isConflict }) => isConflict);
      if (conflicts.length === 0 && (decided.length > 0 || !roles()[technology.category])) return [];
      const rivals = inUse.filter((used) => areRivals(used.technology, technology));
      const facts = [
        ...conflicts.slice(0, MOST_OF_A_KIND).map(({ path, line, message }) => `${path}:${line}: ${message}`),
        ...(conflicts.length > 0 ? [] : [`The project does not use ${technology.name}, and no record chooses it.`]),
        ...rivals.map(
          ({ technology: { name }, evidence: [first] }) => `It has ${name} (${first?.file}:${first?.line}).`,
        ),
      ];
      return [sessionFor(`Decide on ${technology.name} first`, facts.join(' '), goal)];
    });
}

/** The decisions and the code that speak of at least half of the subject. */
async function readingSteps(subject: readonly string[], { survey, bylaws }: Situation): Promise<Step[]> {
  const live = bylaws.adrs.filter(({ standing }) => standing !== 'retired');
  const paths = new Set([...live, ...writtenCode(survey)].map(({ path }) => path));
  const { passages } = await searchProject(
    subject.join(' '),
    { ...survey.scope, files: [...paths] },
    { anyWord: true },
  );
  const telling = passages.filter(({ file = '', matched }) => paths.has(file) && matched.length >= subject.length / 2);
  const firsts = uniqBy(telling, ({ file }) => file);
  return firsts.slice(0, MOST_OF_A_KIND).map(({ source, file, citation, title, matched }) => {
    const reason = `${citation} speaks of ${matched.join(', ')}.`;
    return source === 'decision'
      ? step(`Read "${title}"`, reason, 'read_file', { path: file })
      : step(`See what governs ${file}`, reason, 'get_architectural_context', { filePath: file });
  });
}

/** Steps for the files, technologies, decisions and tasks that a goal names. */
export async function goalSteps(goal: string, situation: Situation): Promise<Step[]> {
  const { survey, board } = situation;
  const words = new Set(goal.split(/[\s"'`(),;:]+/).map((word) => word.replace(/^\.\/|[.?!]+$/g, '')));
  const files = survey.files.filter((path) => words.has(path) && /[./]/.test(path));
  const subject = subjectOf(files.reduce((text, path) => text.replaceAll(path, ' '), goal));
  const stems = new Set(subject.flatMap(wordsIn).map(stemOf));
  const tasks = board.todos.filter(
    ({ title }) =>
      new Set(
        wordsIn(title)
          .map(stemOf)
          .filter((stem) => stems.has(stem)),
      ).size >
      stems.size / 2,
  );
  const reading = subject.length > 0 ? await readingSteps(subject, situation) : [];
  const isOpenChoice =
    concernsIn(goal).includes('choice') &&
    subject.length > 0 &&
    findMentions(goal).length === 0 &&
    !reading.some(({ tool }) => tool === 'read_file');
  return [
    ...(await technologySteps(goal, situation)),
    ...(isOpenChoice
      ? [sessionFor('Work out the decision', `No record was found on ${subject.join(' ')}.`, goal)]
      : []),
    ...files.map((filePath) =>
      step(`See what governs ${filePath}`, 'The goal names this file.', 'get_architectural_context', { filePath }),
    ),
    ...nextTasks(tasks, board.todos),
    ...reading,
  ];
}

/** Steps towards carrying out one decision, from where it stands. */
export function adrSteps(name: string, { bylaws, verdicts, board }: Situation): Step[] {
  const adr = findAdr(bylaws.adrs, name);
  const { id, title, path, standing } = adr;
  const review = verdicts.find((verdict) => verdict.id === id);
  if (standing === 'retired') {
    const successor = bylaws.adrs.find((other) => adr.supersededBy.includes(other.id));
    return [step(`Do not implement "${title}"`, review?.reason ?? '', 'read_file', { path: successor?.path ?? path })];
  }
  const tasks = board.todos.filter(({ decisions }) => decisions.some((decision) => decision.id === id));
  const isUntracked = tasks.length === 0 && review?.verdict === 'unchecked';
  return [
    standing === 'proposed' &&
      step(`Accept or reject "${title}"`, 'It is only proposed.', 'validate_adr', { adrPath: path }),
    review?.verdict === 'violated' && violationStep(review),
    ...nextTasks(tasks, board.todos),
    isUntracked &&
      step(`Track "${title}"`, `No task cites it. ${review.drift[0]?.message ?? review.reason}`, 'manage_todos', {
        action: 'add',
        title: `Implement "${title}"`,
        adrs: [id],
      }),
  ].filter((each) => each !== false);
}
