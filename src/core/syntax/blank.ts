/** Comments and literals, for the scanners that need no syntax tree. Each runs in linear time, also when unclosed. */
export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const QUOTED = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
export const TRIPLE_QUOTED =
  /"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:""")?|'''[^'\\]*(?:(?:\\[\s\S]|'(?!''))[^'\\]*)*(?:''')?/;

/** Spaces in place of the text, with its line breaks. */
export function spaces(text: string): string {
  return text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
}

/** Blanks what `hidden` matches and keeps every offset. What `kept` matches is stepped over, so it can hide nothing. */
export function blank(text: string, hidden: readonly RegExp[], kept?: RegExp): string {
  const tokens = new RegExp(`(${hidden.map(({ source }) => source).join('|')})${kept ? `|${kept.source}` : ''}`, 'g');
  return text.replace(tokens, (token, isHidden: string | undefined) => (isHidden ? spaces(token) : token));
}
