import { refuseDeepJson } from '../documents/json.ts';

/** Some chat templates open the tag themselves, and a reply that ran out of room never closes it. */
export function withoutThinking(text: string): string {
  if (/^\s*[{[]\s*["{]/.test(text)) return text.trim();
  return text
    .replace(/^[\s\S]*?<\/(think|thinking|reasoning)>/i, '')
    .replace(/^\s*<(think|thinking|reasoning)>[\s\S]*/i, '')
    .trim();
}

/** The text from `start` to the bracket that closes it, or to the end if none does. */
function bracketedAt(text: string, start: number): string {
  const rest = text.slice(start);
  let depth = 0;
  let inString = false;
  for (const { 0: token, index } of rest.matchAll(/\\.|["[\]{}]/g)) {
    if (token === '"') inString = !inString;
    else if (!inString && token.length === 1) depth += token === '[' || token === '{' ? 1 : -1;
    if (depth === 0) return rest.slice(0, index + 1);
  }
  return rest.replace(/\s*```\s*$/, '');
}

/** Where JSON may start: a list at the very top, or an object whose first key is quoted or opens the text. */
const JSON_START = /(?<=^|```json\s{1,20})(?:\[\s*["{]|\{)|\{\s*["'“][\w -]+["'”]\s*:/i;

/** The JSON in a reply, though it be fenced, amid prose, quoted twice, sloppy or unfinished. */
export async function findJson(text: string): Promise<unknown> {
  const { jsonrepair } = await import('jsonrepair');
  try {
    if (/^"\s*\{.*"$/s.test(text)) return await findJson(String(JSON.parse(text)).trim());
    const start = text.search(JSON_START);
    if (start < 0) return undefined;
    const json = bracketedAt(text, start);
    refuseDeepJson(json, "the model's reply");
    return JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}
