import { type Document, describeKeys, isRecord } from '../../core/documents/document.ts';
import { invalidFile } from '../../core/errors.ts';
import { type Category, type Example, type Topic, titleFromName } from './topic.ts';

export const DATABASE_KEY = 'python_best_practices';

const EXPECTED = `The structure is {"${DATABASE_KEY}": {CATEGORY: {TOPIC: {"description": "...", "examples": {NAME: "code"}}}}}.`;
const LINK_KEYS = ['documentation_links', 'documentation', 'links', 'link', 'references', 'reference', 'url'];
const RELATED_KEYS = ['related_topics', 'related'];
const EXAMPLE_KEYS = ['examples', 'example'];
const TOPIC_KEYS = ['description', 'title', 'trade_offs', 'subtopics', ...EXAMPLE_KEYS, ...LINK_KEYS, ...RELATED_KEYS];

/** A value in the file, with the keys that lead to it. */
interface Place {
  document: Document;
  keys: PropertyKey[];
  value: unknown;
}

function fault({ document, keys }: Place, problem: string): Error {
  return invalidFile(document.file, document.lineOf(keys), `${describeKeys(keys) || 'the file'} ${problem}.`, [
    EXPECTED,
  ]);
}

function children(place: Place): [name: string, child: Place][] {
  const { value, keys } = place;
  if (!isRecord(value) && !Array.isArray(value)) return [];
  return Object.entries(value).map(([name, child]) => [
    name,
    { ...place, keys: [...keys, Array.isArray(value) ? Number(name) : name], value: child },
  ]);
}

function fieldsOf(place: Place): Map<string, Place> {
  if (!isRecord(place.value)) throw fault(place, 'must be an object');
  return new Map(children(place));
}

function textAt(place: Place | undefined): string | undefined {
  if (!place || typeof place.value === 'string') return place?.value as string | undefined;
  throw fault(place, 'must be text');
}

/** Every text at or below a place, named by the keys that lead to it. */
function textsBelow(place: Place, name: string): Example[] {
  if (typeof place.value === 'string') return [{ name: name || 'example', code: place.value }];
  if (typeof place.value !== 'object') throw fault(place, 'must be text, or a list or an object of texts');
  return children(place).flatMap(([key, child]) =>
    textsBelow(child, Array.isArray(place.value) ? `${name || 'example'} ${Number(key) + 1}` : `${name} ${key}`.trim()),
  );
}

function readTopic(place: Place, category: string, path: string[]): Topic {
  const fields = fieldsOf(place);
  const texts = (keys: string[]): Example[] =>
    [...fields].flatMap(([key, field]) => (keys.includes(key) ? textsBelow(field, '') : []));
  const others = [...fields].filter(([key]) => !TOPIC_KEYS.includes(key));
  const listed = fields.get('subtopics');
  const nested = [...others.filter(([, field]) => isTopic(field)), ...(listed ? fieldsOf(listed) : [])];
  const subtopics = nested.map(([name, child]) => readTopic(child, category, [...path, name]));

  const name = path.at(-1) ?? '';
  const description = textAt(fields.get('description'));
  if (description === undefined && subtopics.length === 0) throw fault(place, 'has no "description"');
  // Fields that Bylaw does not know, such as "benefits", are still the team's words, so they are kept.
  const notes = others
    .filter(([, field]) => !isTopic(field))
    .map(
      ([key, { value }]) =>
        `${titleFromName(key)}: ${[value]
          .flat()
          .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
          .join('; ')}`,
    );

  return {
    category,
    name,
    path: path.join('/'),
    title: textAt(fields.get('title')) ?? titleFromName(name),
    description: [description ?? `Covers ${subtopics.map((subtopic) => subtopic.name).join(', ')}.`, ...notes].join(
      '\n\n',
    ),
    language: 'python',
    examples: texts(EXAMPLE_KEYS),
    tradeOffs: textAt(fields.get('trade_offs')) ?? '',
    links: texts(LINK_KEYS).map(({ code }) => code),
    related: texts(RELATED_KEYS).map(({ code }) => code),
    subtopics,
    file: place.document.file,
  };
}

function isTopic(place: Place): boolean {
  return (
    isRecord(place.value) &&
    children(place).some(([key, child]) => key === 'description' || key === 'examples' || isTopic(child))
  );
}

function readCategory(place: Place, name: string): Category {
  const fields = fieldsOf(place);
  const described = fields.get('description')?.value;
  const description = typeof described === 'string' ? described : '';
  if (typeof described === 'string') fields.delete('description');
  return { name, description, topics: [...fields].map(([topic, child]) => readTopic(child, name, [topic])) };
}

/** Reads a whole guide from one file: categories of topics, which may hold further topics. */
export function readDatabase(document: Document): Category[] {
  const top: Place = { document, keys: [], value: document.value };
  const guide = fieldsOf(top).get(DATABASE_KEY);
  if (!guide) throw fault(top, `has no "${DATABASE_KEY}" key`);
  return [...fieldsOf(guide)].map(([name, category]) => readCategory(category, name));
}
