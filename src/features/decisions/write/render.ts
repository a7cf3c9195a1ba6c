import { BylawError } from '../../../core/errors.ts';
import { oneLine } from '../../../core/strings.ts';
import type { KnownStatus } from '../adr.ts';
import type { Dialect } from './dialect.ts';
import { asBodyText, type Citation, SYNTAX } from './markup.ts';
import { inCaseOf } from './wording.ts';

/** What a record says. All of it is the caller's text. */
export interface DecisionData {
  title: string;
  context: string;
  decision: string;
  consequences?: string;
  alternatives?: readonly string[];
  evidence?: readonly string[];
}

export interface Header {
  /** Already escaped. */
  title: string;
  number: number | null;
  status: KnownStatus;
  date: string;
  supersedes: readonly Citation[];
  /** Globs of the files that it is about. */
  appliesTo?: readonly string[];
}

function frontMatter(entries: readonly string[]): string[] {
  return entries.length > 0 ? [['---', ...entries, '---'].join('\n')] : [];
}

function metadata({ status, date, supersedes }: Header, dialect: Dialect): string[] {
  const { words, status: place, markup } = dialect;
  const word = inCaseOf(dialect.statusModel, words[status]);
  const fields = [
    [words.status, word],
    [words.date, date],
    ...supersedes.map(({ link }) => [words.supersedes, link]),
  ] as const;
  if (place.form === 'frontMatter') return [];
  if (place.form === 'cell')
    return [['| | |', '| --- | --- |', ...fields.map((cells) => `| ${cells.join(' | ')} |`)].join('\n')];
  if (place.form === 'line') {
    const isAttribute = markup === 'asciidoc' && place.before === ':';
    const { before, between } = isAttribute ? { before: '* ', between: ': ' } : place;
    return [
      fields.map(([label, value]) => before + label + between + value).join(/^([-*] |:)/.test(before) ? '\n' : '\n\n'),
    ];
  }
  const heading = SYNTAX[markup].heading(words.status, 2, dialect.underlines[1]);
  return [`${words.date}: ${date}`, heading, word, ...supersedes.map(({ link }) => `${words.supersedes} ${link}`)];
}

/** The title and the metadata of a new record, as paragraphs. */
export function renderHeader(header: Header, dialect: Dialect): string[] {
  const title = dialect.titlePrefix(header.number) + header.title;
  const entries = dialect.isTitleInFrontMatter ? [`title: ${JSON.stringify(title)}`] : [];
  if (dialect.status.form === 'frontMatter') {
    entries.push(`status: ${inCaseOf(dialect.statusModel, dialect.words[header.status])}`, `date: ${header.date}`);
    if (header.supersedes.length > 0)
      entries.push('supersedes:', ...header.supersedes.map(({ plain }) => `  - ${JSON.stringify(plain)}`));
  }
  if (header.appliesTo?.length && dialect.markup !== 'markdown') {
    throw new BylawError('invalid_argument', 'appliesTo is kept in front matter, which only Markdown records have.', [
      'Leave it out, and name the paths in the decision.',
    ]);
  }
  if (header.appliesTo?.length)
    entries.push('files:', ...header.appliesTo.map((glob) => `  - ${JSON.stringify(glob)}`));
  const heading = dialect.isTitleInFrontMatter ? [] : [SYNTAX[dialect.markup].heading(title, 1, dialect.underlines[0])];
  return [...frontMatter(entries), ...heading, ...metadata(header, dialect)];
}

/** The sections of a new record, as paragraphs. */
export async function renderBody(
  data: DecisionData,
  rulesYaml: string | undefined,
  dialect: Dialect,
): Promise<string[]> {
  const { markup, words, isMadr, underlines } = dialect;
  const syntax = SYNTAX[markup];
  const section = async (heading: string, text = '', level = 2): Promise<string[]> =>
    text.trim() ? [syntax.heading(heading, level, underlines[1]), await asBodyText(text, markup)] : [];
  const list = (items: readonly string[] = []): string =>
    items
      .map(oneLine)
      .filter(Boolean)
      .map((item) => `${isMadr ? '*' : '-'} ${item}`)
      .join('\n');
  const options = await section(words.options, list(data.alternatives));
  return [
    ...(await section(words.context, data.context)),
    ...(isMadr ? options : []),
    ...(await section(words.decision, data.decision)),
    ...(await section(words.consequences, data.consequences, isMadr ? 3 : 2)),
    ...(isMadr ? [] : options),
    ...(await section(words.evidence, list(data.evidence))),
    ...(rulesYaml ? [syntax.heading(words.rules, 2, underlines[1]), syntax.ruleBlock(rulesYaml)] : []),
  ];
}
