import { escapeRegExp } from 'es-toolkit';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { lettersOf, stemsIn } from '../../core/search/terms.ts';

const BETWEEN_WISHES =
  /[;\n]|[.?!]\s+|,?\s+(?:and\s+)?(?:then|after that|afterwards|finally)\s+|,?\s+(?:and|but)\s+|,\s+/i;
const POLITE =
  /^(?:(?:please|first|next|now|then|also|just|(?:can|could|would) you|i (?:want|need) (?:you )?to|let's)\s+)+/i;
const REFUSAL = /^(?:do not|don['’]t|never|without|no|not)\b/i;
/** "Find all places that send email", "list the callers of save". */
const PLACES =
  /^(?:find|list|show(?: me)?|locate|search for|look for)\s+(?:(?:all|every|each|the|any)\s+)*(?:(?:places?|files?|code|functions?|modules?)\s+(?:that|which|where)|(?:uses?|usages?|callers?|occurrences?)\s+of|(?:calls|references)\s+to|(?:every)?where)\s+(.+)/i;
const USING =
  /^(?:(?:we|it|the code)\s+)?(?:(?:use|call|import|mention|contain|reference)s?\s+)?|\s+(?:is|are)\s+(?:used|called)$/gi;

export const requestVerbs = lazy(() =>
  z
    .object({
      changing: z.record(z.string(), z.array(z.string())),
      unplanned: z.array(z.string()),
      alsoReading: z.array(z.string()),
      plain: z.string().transform((words) => words.split(/\s+/)),
    })
    .parse(readDataTable('request-verbs.yaml')),
);

export interface Wish {
  text: string;
  /** Its first word, in lower case. */
  verb: string;
  /** In "do not fix and commit", the refusal may reach to the end of the request. */
  followsRefusal: boolean;
  /** It speaks of files that an earlier wish named or found. */
  refersBack: boolean;
}

/** What a request asks for, without what it says not to do. */
export function wishesIn(request: string): Wish[] {
  return request
    .split(BETWEEN_WISHES)
    .map((part) => part.trim().replace(POLITE, '').replace(/[.!]$/, ''))
    .filter(Boolean)
    .map((text, index, all) => ({
      text,
      verb: /^\w*/.exec(text)?.[0].toLowerCase() ?? '',
      followsRefusal: all.slice(0, index).some((earlier) => REFUSAL.test(earlier)),
      refersBack: /\b(it|its|them|those|these|there|each one|that file|the (results|matches))\b/i.test(text),
    }))
    .filter(({ text }) => !REFUSAL.test(text));
}

/** The search for the places that a wish asks for. "send email" also finds `sendWelcomeEmail`. */
export function searchFor({ text }: Wish): { query: string; regex?: true } | undefined {
  const sought = PLACES.exec(text)?.[1]
    ?.replace(USING, '')
    .replace(/^[`'"]|[`'"?]+$/g, '');
  if (!sought) return undefined;
  const words = stemsIn(sought).map((stem) => escapeRegExp(lettersOf(stem)));
  return /\s/.test(sought) && words.length > 0 ? { query: words.join('.{0,30}'), regex: true } : { query: sought };
}
