import { replaceLinks } from '../../core/documents/prose.ts';

/** Only letters and digits count, so that rewrapping a sentence or changing its emphasis leaves it the same. */
export function essenceOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Whether a document says a sentence outside its blocks of rules, where the rule itself may quote it. */
export function holdsQuote(document: string, quote: string): boolean {
  const prose = document.replace(/^ *(```+|~~~+) *bylaw\b[\s\S]*?^ *\1/gim, '');
  const readable = replaceLinks(prose, ({ label }) => label).replace(
    /<\/?(?:a|b|i|u|p|em|br|strong|span|div)\b[^<>`]{0,300}>(?!`)/g,
    '',
  );
  return [readable, prose].some((text) => essenceOf(text).includes(essenceOf(quote)));
}
