import { BylawError } from '../../core/errors.ts';
import { holds, stemsIn } from '../../core/search/terms.ts';
import { abbreviate } from '../../core/strings.ts';
import { decisionUri, loadDecisions } from '../../features/decisions/load.ts';
import { affectedDecisions } from '../../features/research/affected-decisions.ts';
import { loadNotes, type Note } from '../../features/research/notes.ts';
import { termsOfQuestion } from '../../features/research/terms.ts';
import type { Call } from '../call.ts';
import type { Resource } from '../resource.ts';

async function linkedNotes(call: Call, notes?: readonly Note[]): Promise<(Note & { decisions: string[] })[]> {
  const { adrs } = await loadDecisions(call.workspace, call);
  return (notes ?? (await loadNotes(call.workspace, call))).map((note) => ({
    ...note,
    decisions: affectedDecisions(note, adrs).map(({ adr }) => decisionUri(adr.id)),
  }));
}

/** The note of that name, or else those whose name, title or category holds every word of it. */
function notesOn(topic: string, notes: readonly Note[]): Note[] {
  const named = notes.filter((note) => note.topic.toLowerCase() === topic.toLowerCase());
  const terms = termsOfQuestion(topic);
  if (named.length > 0 || terms.length === 0) return named;
  return notes.filter((note) => {
    const stems = new Set(stemsIn([note.topic, note.title, note.category].join('\n')));
    return terms.every((term) => holds(stems, term));
  });
}

export const researchIndex: Resource = {
  uri: 'adr://research_index',
  name: 'Research notes',
  description: 'The notes in docs/research, each with the decisions that it bears on.',
  sources: ['research', 'decisions'],
  list: 'notes',
  read: async (_variables, call) => ({
    notes: (await linkedNotes(call)).map(({ content: _content, findings, questions, ...note }) => ({
      ...note,
      findings: findings.length,
      questions: questions.length,
    })),
  }),
};

export const researchFindings: Resource = {
  uri: 'adr://research_findings',
  name: 'Research findings',
  description: 'Each finding of every research note, with its place.',
  sources: ['research'],
  list: 'findings',
  read: async (_variables, call) => ({
    findings: (await loadNotes(call.workspace, call)).flatMap(({ findings, path, topic, uri }) =>
      findings.map(({ text, line }) => ({ text, file: path, line, topic, uri })),
    ),
  }),
};

export const researchByTopic: Resource = {
  uri: 'adr://research/{topic}',
  name: 'Research',
  description: 'The research note of that name, or the notes with those words in their title or category.',
  sources: ['research', 'decisions'],
  list: 'notes',
  listedFrom: ['research'],
  async read({ topic = '' }, call) {
    const notes = notesOn(topic, await loadNotes(call.workspace, call));
    if (notes.length === 0)
      throw new BylawError('not_found', `There is no research note on "${abbreviate(topic)}".`, [
        'Start one with create_research_template.',
      ]);
    return { topic, notes: await linkedNotes(call, notes) };
  },
  instances: async (call) => (await loadNotes(call.workspace, call)).map(({ uri, title }) => ({ uri, name: title })),
};
