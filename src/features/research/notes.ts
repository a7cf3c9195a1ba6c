import { posix } from 'node:path';
import { type Control, yieldIfBusy } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import { type Block, blocksUnder, type Outline } from '../../core/documents/outline.ts';
import { markupOf, parseProse, plainText } from '../../core/documents/prose.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import { skip } from '../../core/scope.ts';
import { abbreviate, oneLine, uriPart } from '../../core/strings.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { datesIn } from '../decisions/read/dates.ts';

const RESEARCH_FOLDER = 'docs/research';

export interface Statement {
  text: string;
  line: number;
}

export interface Note {
  /** The path under the research folder, without its extension. */
  topic: string;
  uri: string;
  path: string;
  title: string;
  category: string | null;
  status: string | null;
  date: string | null;
  findings: Statement[];
  questions: Statement[];
  content: string;
}

const FINDINGS =
  /\b(findings?|conclusions?|recommendations?|results?|outcomes?|takeaways?|verdict|summary|tl;? ?dr)\b/i;
const QUESTIONS = /\b(questions?|unknowns)\b/i;
const NOT_A_NOTE = /(^|\/)(readme|index|_?template)\.\w+$/i;

const noteUri = (topic: string): string => `adr://research/${topic.split('/').map(uriPart).join('/')}`;

function statementsUnder(blocks: readonly Block[], wanted: RegExp, title: Block | undefined): Statement[] {
  const under = blocks.flatMap((block, index) =>
    block.kind === 'heading' && block !== title && wanted.test(block.text) ? blocksUnder(blocks, index) : [],
  );
  return [...new Set(under)]
    .filter(({ kind, text }) => (kind === 'item' || kind === 'paragraph') && !/^\[x\]/i.test(text))
    .map(({ text, line }) => ({ text: oneLine(plainText(text.replace(/^\[ \]/, ''))), line }))
    .filter(({ text }) => text !== '' && !text.endsWith(':'));
}

/** People leave a colon in a title unquoted, and the note is no less a note for it. */
function frontMatterLines({ frontMatter }: Outline, path: string): string[] {
  if (frontMatter?.syntax !== 'yaml') return [];
  try {
    const given = parseYaml(frontMatter.text, path, frontMatter.line).value;
    return Object.entries(isRecord(given) ? given : {}).map(([name, value]) => `${name}: ${value ?? ''}`);
  } catch (error) {
    skip(path, error);
    return frontMatter.text.split('\n');
  }
}

/** From the front matter, or else from a line such as "**Status**: done" near the top. */
function fieldReader(outline: Outline, path: string): (name: string) => string | null {
  const lines = [
    ...frontMatterLines(outline, path),
    ...outline.blocks.slice(0, 8).flatMap(({ text }) => text.split('\n').map(plainText)),
  ];
  return (name) =>
    lines
      .map((line) => new RegExp(`^${name} ?: *(\\S.*)`, 'i').exec(line)?.[1])
      .find(Boolean)
      ?.trim() ?? null;
}

const parseNote = perFile(async ({ text, path }: TextFile): Promise<Omit<Note, 'topic' | 'uri'>> => {
  const outline = await parseProse(text, path);
  const { blocks } = outline;
  const field = fieldReader(outline, path);
  const heading = blocks.find(({ kind, level }) => kind === 'heading' && level === 1);
  const questions = statementsUnder(blocks, QUESTIONS, heading);
  const asked = new Set(questions.map(({ line }) => line));
  return {
    path,
    title: field('title') ?? (heading ? plainText(heading.text) : posix.parse(path).name),
    category: field('category'),
    status: field('status'),
    date: datesIn(field('date') ?? posix.basename(path))[0]?.readings[0] ?? null,
    findings: statementsUnder(blocks, FINDINGS, heading).filter(({ line }) => !asked.has(line)),
    questions,
    content: text,
  };
});

/** The project's research folder, in whatever letter case it has. */
export async function researchFolder(workspace: Workspace, control: Control): Promise<string> {
  const { folders } = await projectFiles({ workspace, signal: control.signal });
  return [...folders].find((folder) => /^docs?\/research$/i.test(folder)) ?? RESEARCH_FOLDER;
}

/** The paths of the notes in the research folder, or in the folder or file at `place`. */
export async function noteFiles(workspace: Workspace, control: Control, place = RESEARCH_FOLDER): Promise<string[]> {
  const start = place === RESEARCH_FOLDER ? await researchFolder(workspace, control) : place;
  const stats = workspace.isProject ? workspace.stat(start) : undefined;
  if (!stats && place !== RESEARCH_FOLDER)
    throw new BylawError('not_found', `${abbreviate(place, 200)} does not exist.`, [
      'Name a note, or a folder of notes.',
    ]);
  if (!stats?.isDirectory()) return stats && markupOf(start) ? [start] : [];
  return (await listFiles(workspace, start, control)).filter((path) => markupOf(path) && !NOT_A_NOTE.test(path));
}

/** A note that cannot be read gets a warning. */
export async function loadNotes(workspace: Workspace, control: Control, place?: string): Promise<Note[]> {
  const folder = await researchFolder(workspace, control);
  const notes: Note[] = [];
  for (const path of await noteFiles(workspace, control, place)) {
    await yieldIfBusy(control.signal);
    try {
      const topic = (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path).replace(/\.\w+$/, '');
      notes.push({ topic, uri: noteUri(topic), ...(await parseNote(workspace.read(path))) });
    } catch (error) {
      const { reason } = skip(path, error);
      control.warn?.(`${path} was left out. ${reason}`);
    }
  }
  return notes;
}
