import type { FrontMatter } from '../../../core/documents/outline.ts';
import type { Field } from '../adr.ts';
import { fold } from './vocabulary.ts';

/** Metadata is short, and this bounds the work on a value that is not. */
export const LONGEST_VALUE = 1000;

function unquote(value: string): string {
  if (/^[|>][+-]?$/.test(value)) return '';
  if (/^\[[^()]*\]$/.test(value)) return value.replace(/[[\]"']/g, '');
  const [, double, single] = /^(?:"((?:\\.|[^"\\])*)"|'((?:''|[^'])*)')\s*(?:#.*)?$/.exec(value) ?? [];
  if (double !== undefined) return double.replace(/\\(["\\])/g, '$1');
  return single?.replaceAll("''", "'") ?? value.replace(/(^|\s)#(\s.*|$)/, '').trim();
}

/** Reads line by line, because real front matter is often not valid YAML: `title: ADR006: Avoid React.FC`. */
export function frontMatterFields({ text, line: firstLine }: FrontMatter): Field[] {
  const fields: Field[] = [];
  let name = '';
  for (const [index, source] of text.split('\n').entries()) {
    const [, key, inline] = /^["']?(\p{L}[\p{L}\d _-]{0,40})["']? ?[:=](.*)$/u.exec(source) ?? [];
    if (key) name = fold(key.replace(/(?<=[a-z])[A-Z]/g, ' $&'));
    const value = unquote((inline ?? source.replace(/^\s*- /, '')).slice(0, LONGEST_VALUE).trim());
    const last = fields.at(-1);
    if (!name || (!key && !value)) continue;
    if (!key && last?.name === name && name === 'title')
      last.value = `${last.value} ${value}`.slice(0, LONGEST_VALUE).trim();
    else
      fields.push({
        name,
        value,
        line: firstLine + index,
        form: 'frontMatter',
      });
  }
  return fields;
}

const SCOPE_FIELDS = ['files', 'paths', 'apply to', 'applies to', 'globs', 'file match pattern'];

/** The globs of the files that a document says it is about. `*.ts` means such a file in any folder. */
export function declaredScope(frontMatter: FrontMatter | undefined): string[] {
  const fields = frontMatter ? frontMatterFields(frontMatter) : [];
  if (fields.some(({ name, value }) => name === 'always apply' && /^true$/i.test(value))) return [];
  const globs = fields
    .filter(({ name }) => SCOPE_FIELDS.includes(name))
    .flatMap(({ value }) => value.match(/(?:\{[^{}]*\}|[^,{}])+/g) ?? [])
    .map((glob) => glob.replace(/^[\s"'[]+|[\s"']+$/g, '').replace(/(?<!\[.*)["']?\]$/, ''))
    .map((glob) => glob.replace(/^\.?\//, '').replace(/^(!?)(\*[^/]*)$/, '$1**/$2'))
    .filter((glob) => /[\w*]/.test(glob));
  return globs.some((glob) => /^\*\*(\/\*+)?$/.test(glob)) ? [] : globs;
}
