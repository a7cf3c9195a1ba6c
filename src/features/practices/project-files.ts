import { basename, extname, resolve } from 'node:path';
import type { Control } from '../../core/async.ts';
import { type Document, isRecord } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { isNotFound } from '../../core/errors.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import { isInside } from '../../core/workspace/paths.ts';
import { perFile, readTextFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { DATABASE_KEY, readDatabase } from './database.ts';
import { readMarkdownTopic } from './markdown-topic.ts';
import { type Category, flatten, type Topic } from './topic.ts';
import { readTopicFile } from './topic-file.ts';

export const TEAM_FOLDER = '.bylaw/practices';
export const TEAM_CATEGORY = 'team';
const DEFAULT_DATABASE = 'data/python_best_practices.json';

function parseDocument({ text, path }: TextFile): Document {
  return /\.ya?ml$/i.test(path) ? parseYaml(text, path) : parseJson(text, path);
}

const databaseOf = perFile((file) => readDatabase(parseDocument(file)));

/** The operator chose this file, so it may lie outside the project. Its folder is then kept out of messages. */
function readNamedDatabase(workspace: Workspace, named: string, control: Control): TextFile | undefined {
  const absolute = resolve(workspace.root, named);
  const shown = isInside(workspace.root, absolute) ? workspace.name(absolute) : basename(absolute);
  try {
    return readTextFile(absolute, shown, 'messageBytes');
  } catch (error) {
    if (!isNotFound(error)) throw error;
    control.warn?.(`BEST_PRACTICES_FILE names ${shown}, which does not exist, so the built-in guide is used.`);
    return undefined;
  }
}

/** The guide that replaces the built-in Python categories, if the project has one. */
export function replacementGuide(workspace: Workspace, control: Control): Category[] | undefined {
  const named = process.env.BEST_PRACTICES_FILE;
  const file = named
    ? readNamedDatabase(workspace, named, control)
    : workspace.readIfPresent(DEFAULT_DATABASE, 'messageBytes');
  return file && databaseOf(file);
}

const teamFileOf = perFile(async (file): Promise<Category[]> => {
  const document = /\.md$/i.test(file.path) ? undefined : parseDocument(file);
  if (document && isRecord(document.value) && DATABASE_KEY in document.value) return readDatabase(document);
  const [category = TEAM_CATEGORY] = file.path.split('/').slice(TEAM_FOLDER.split('/').length, -1);
  const defaults = { category, name: basename(file.path, extname(file.path)), language: 'python' };
  const topic = document ? readTopicFile(document, defaults) : await readMarkdownTopic(file, defaults);
  return [{ name: topic.category, description: '', topics: [{ ...topic, file: file.path }] }];
});

async function teamFiles(workspace: Workspace, control: Control): Promise<string[]> {
  if (!workspace.isProject || !workspace.stat(TEAM_FOLDER)?.isDirectory()) return [];
  return (await listFiles(workspace, TEAM_FOLDER, control)).filter((path) =>
    /(?<!\/readme)\.(ya?ml|json|md)$/i.test(path),
  );
}

/** The files that the guide is read from, or would be if they existed. */
export async function guideFiles(workspace: Workspace): Promise<string[]> {
  return [process.env.BEST_PRACTICES_FILE || DEFAULT_DATABASE, ...(await teamFiles(workspace, {}))];
}

/** The team's own practices, one entry for each file. */
export async function teamPractices(workspace: Workspace, control: Control): Promise<Category[]> {
  const paths = await teamFiles(workspace, control);
  return (await Promise.all(paths.map(async (path) => teamFileOf(workspace.read(path))))).flat();
}

/** Every topic in one version of a practices file of any format. */
export async function topicsInFile(file: TextFile): Promise<Topic[]> {
  return flatten((await teamFileOf(file)).flatMap(({ topics }) => topics));
}
