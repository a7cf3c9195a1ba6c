import { posix } from 'node:path';
import type { ParsedAdr } from './adr.ts';
import { isFolderPage, nameOf, stemOf } from './read/file-name.ts';

export const INDEX = 'It is an index or a guide to the records.';
export const EMPTY = 'It is empty.';
export const NOT_A_RECORD = 'It has no number, status or decision, so it is not a record.';
const TEMPLATE = 'It is a template.';

const TEMPLATE_NAME =
  /^[\W_]*((m?adr|decision|record|nygard|x+|n{3,}|y{4}\w*|\d+)[\W_]*)*(template|tmpl|skeleton|vorlage|plantilla|mod[eè]le|modelo|gabarit)([\W_]+(m?adr|short|long|full|minimal|bare|\w\w))*$/i;
const GUIDE_NAME =
  /^_?(toc|summary|intro|introduction|overview|about|process|contributing|changelog|log|nav|sidebar|adrs?|decisions)$/i;
const PLACEHOLDER_TITLE =
  /^(\{.*\}|\[.*\]|<.*>|(short )?title|(m?adr |decision record )?template)$|\[(title|adr-number)\]|\{\{? ?title|テンプレート$|模板$|템플릿$/i;

function isTemplate({ path, title, number }: ParsedAdr): boolean {
  const stem = stemOf(path);
  const isNamedSo = TEMPLATE_NAME.test(stem) || (!number && !nameOf(path).date && /[\W_]template$/i.test(stem));
  return isNamedSo || /^[._]?templates?$/i.test(posix.basename(posix.dirname(path))) || PLACEHOLDER_TITLE.test(title);
}

/** Whether the text alone shows a decision record. */
export function readsAsDecision({ sections, statusText }: ParsedAdr): boolean {
  const has = (role: string): boolean => sections.some((section) => section.role === role);
  const decides = sections.some(
    ({ role, heading }) => role === 'decision' && !/solution|proposal|what/i.test(heading.text),
  );
  return decides && has('context') && (statusText !== null || has('consequences'));
}

/** Why a file in a folder of records is not one of them, if it is not. */
export function reasonToSkip(adr: ParsedAdr): string | undefined {
  const { path, file, sections, statusText, ruleBlocks } = adr;
  const { key, slug } = nameOf(path);
  if (file.text.trim() === '') return EMPTY;
  if (isTemplate(adr)) return TEMPLATE;
  if (key) return /^(index|readme|toc)$/i.test(slug) ? INDEX : undefined;
  if (isFolderPage(path) || GUIDE_NAME.test(stemOf(path))) {
    // A record may be the page of a folder of its own.
    const isOwnPage = statusText !== null && sections.some(({ role }) => role === 'context');
    return isOwnPage && !/(adrs?|decisions?|records?|log)$/i.test(slug) ? undefined : INDEX;
  }
  const isRecord = statusText !== null || ruleBlocks.length > 0 || sections.some(({ role }) => role === 'decision');
  return isRecord ? undefined : NOT_A_RECORD;
}
