import { posix } from 'node:path';
import { stringify } from 'yaml';
import { BylawError } from '../../core/errors.ts';
import { readData } from '../../core/package.ts';
import type { Scope } from '../../core/scope.ts';
import { oneLine, today } from '../../core/strings.ts';
import { fillTemplate } from '../../core/template.ts';
import { slugOf } from '../decisions/write/dialect.ts';
import { cite, SYNTAX } from '../decisions/write/markup.ts';
import { searchProject } from './search.ts';

const MOST_KNOWN = 5;

/** Links to the documents that hold most words of the title. */
async function knownAlready(title: string, path: string, scope: Scope): Promise<string[]> {
  const { passages, notFound } = await searchProject(title, scope);
  const words = new Set([...notFound, ...passages.flatMap(({ matched }) => matched)]).size;
  const links = passages.flatMap(({ source, file, title: name, matched }) =>
    file && source !== 'code' && matched.length * 2 > words
      ? cite({ path: file, title: name, number: null }, path, []).link
      : [],
  );
  return [...new Set(links)].slice(0, MOST_KNOWN);
}

/** Writes an empty note into `folder`, and gives its path. It never replaces one. */
export async function createNote(scope: Scope, folder: string, given: string, category: string): Promise<string> {
  const title = oneLine(given);
  const path = posix.join(folder, `${slugOf(title, '-')}.md`);
  const text = fillTemplate(readData('research/note.md'), {
    fields: stringify({ category: oneLine(category), status: 'open', date: today() }).trimEnd(),
    title: SYNTAX.markdown.escapeLine(title),
    known: (await knownAlready(title, path, scope)).map((link) => `- ${link}`).join('\n'),
  });
  await scope.workspace.update(path, (current) => {
    if (current)
      throw new BylawError('conflict', `${path} exists already.`, ['Add to that note, or choose another title.']);
    return `${text}\n`;
  });
  return path;
}
