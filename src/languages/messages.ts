import * as z from 'zod';
import { lazy } from '../core/async.ts';
import { readDataTable } from '../core/package.ts';
import { abbreviate } from '../core/strings.ts';

const templates = lazy(() => z.record(z.string(), z.string()).parse(readDataTable('checks/messages.yaml')));

/** Code as it appears in the text of a finding. */
export function quote(code: { text: string } | string | undefined): string {
  const text = typeof code === 'string' ? code : (code?.text ?? '');
  return `\`${abbreviate(text.slice(0, 400).replace(/\s+/g, ' '), 60)}\``;
}

/** Words a linter's finding for the code that it marks. */
export function worded(code: string, message: string, marked: string): string {
  const name = /[`'"]([^`'"]+)[`'"]/.exec(message)?.[1] ?? marked;
  const names = [...message.matchAll(/'([^']+)'/g)].map(([, found]) => quote(found)).join(', ');
  const parts: Record<string, string> = { code: quote(marked), name: quote(name), names };
  const own = templates()[code]?.replace(/\{(code|names?)\}/g, (_, part: string) => parts[part] ?? '');
  return own ? own + (/ Did you mean .*/.exec(message)?.[0] ?? '') : message;
}
