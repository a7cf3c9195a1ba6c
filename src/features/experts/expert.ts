import { readdirSync } from 'node:fs';
import { basename, extname } from 'node:path';
import * as z from 'zod';
import { type Control, lazy } from '../../core/async.ts';
import { conform, refuseNewerVersion } from '../../core/documents/document.ts';
import { parseMarkdown } from '../../core/documents/markdown.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { packagePath, readData, readDataTable } from '../../core/package.ts';
import { skip } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import { toLf } from '../../core/syntax/lines.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { SMELL_NAMES, type SmellName } from './smells/smell.ts';

const EXPERT_VERSION = 1;
const TEAM_FOLDER = '.bylaw/experts';
/** The principles go into every question, and must leave room for the code. */
const LONGEST_PRINCIPLES = 4000;
const SEE_DOCS = 'See docs/experts.md for the format.';

const phrase = z.string().trim().min(1).max(300);
const measureSchema = z.strictObject({
  name: phrase,
  limit: z.number().min(0).max(1000),
  weight: z.number().min(0).max(10),
  advice: phrase,
  steps: z.array(phrase).max(10).optional(),
  most: z.int().min(1).optional(),
});
export type Measure = z.infer<typeof measureSchema>;

export interface Expert {
  name: string;
  title: string;
  focus: string;
  principles: string;
  measures: Partial<Record<SmellName, Measure>>;
  /** The project path of a team's own expert. */
  file?: string;
}

/** A team's file is untrusted: it chooses words and numbers, and nothing else. */
const frontMatterSchema = z.strictObject({
  version: z.coerce.number().optional(),
  title: phrase.optional(),
  focus: phrase.optional(),
  measures: z
    .preprocess(
      (value) => (Array.isArray(value) ? Object.fromEntries(value.map((name) => [name, null])) : value),
      z.strictObject(Object.fromEntries(SMELL_NAMES.map((name) => [name, measureSchema.partial().nullish()]))),
    )
    .optional(),
});

const defaultMeasures = lazy(() =>
  z.record(z.enum(SMELL_NAMES), measureSchema).parse(readDataTable('experts/measures.yaml')),
);

function nameOf(path: string): string {
  return basename(path, extname(path)).toLowerCase();
}

async function parseExpert(text: string, path: string): Promise<Expert> {
  const { frontMatter, blocks } = await parseMarkdown(text);
  const document = parseYaml(frontMatter?.text ?? '', path, frontMatter?.line);
  refuseNewerVersion(document, EXPERT_VERSION);
  const settings = conform({ ...document, value: document.value ?? {} }, frontMatterSchema, SEE_DOCS);
  const start = frontMatter?.endLine ?? 0;
  const principles = toLf(text).split('\n').slice(start).join('\n').trim();
  if (principles.length > LONGEST_PRINCIPLES) {
    throw invalidFile(path, start + 1, `the principles are over ${LONGEST_PRINCIPLES} characters.`, ['Shorten them.']);
  }
  const name = nameOf(path);
  const title = settings.title ?? blocks.find(({ kind }) => kind === 'heading')?.text ?? name;
  const weighed = SMELL_NAMES.filter((smell) => !settings.measures || settings.measures[smell] !== undefined);
  const measures = weighed.map((smell) => {
    const [{ steps, ...usual }, own] = [defaultMeasures()[smell], settings.measures?.[smell]];
    // The usual steps carry out the usual advice, and no other.
    return [smell, { ...usual, ...(!own?.advice && { steps }), ...own }];
  });
  return { name, title, focus: settings.focus ?? title, principles, measures: Object.fromEntries(measures) };
}

/** How to read each expert, by name. A team's file takes the place of a built-in one of the same name. */
async function readers(workspace: Workspace, control: Control): Promise<Map<string, () => Promise<Expert>>> {
  const found = new Map<string, () => Promise<Expert>>();
  for (const file of readdirSync(packagePath('data', 'experts')).filter((file) => file.endsWith('.md'))) {
    found.set(nameOf(file), () => parseExpert(readData(`experts/${file}`), file));
  }
  if (!workspace.isProject || !workspace.stat(TEAM_FOLDER)?.isDirectory()) return found;
  for (const file of await listFiles(workspace, TEAM_FOLDER, control)) {
    if (!/(?<!\/readme)\.md$/i.test(file)) continue;
    found.set(nameOf(file), async () => ({ ...(await parseExpert(workspace.read(file).text, file)), file }));
  }
  return found;
}

export async function loadExpert(workspace: Workspace, name: string, control: Control): Promise<Expert> {
  const known = await readers(workspace, control);
  const read = known.get(name.trim().toLowerCase());
  if (read) return read();
  throw new BylawError('not_found', `There is no expert named "${abbreviate(name)}".`, [
    ...didYouMean(name, known.keys()),
    `The experts are ${[...known.keys()].join(', ')}. Add one as ${TEAM_FOLDER}/NAME.md.`,
  ]);
}

/** A broken file is a warning, and hides no other expert. */
export async function loadExperts(workspace: Workspace, control: Control): Promise<Expert[]> {
  const experts: Expert[] = [];
  for (const [name, read] of await readers(workspace, control)) {
    try {
      experts.push(await read());
    } catch (error) {
      control.warn?.(`The expert ${name} was left out. ${skip(name, error).reason}`);
    }
  }
  return experts;
}
