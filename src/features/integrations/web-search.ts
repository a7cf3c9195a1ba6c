import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { eitherSignal } from '../../core/async.ts';
import { BylawError, throwIfCancelled } from '../../core/errors.ts';
import { limit } from '../../core/limits.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';
import { maskForProject } from '../secrets/output-masking.ts';

const replySchema = z.object({
  results: z.array(z.object({ url: z.string().nullish(), title: z.string().nullish(), content: z.string().nullish() })),
  /** Pairs of an engine and what went wrong with it. */
  unresponsive_engines: z.array(z.array(z.unknown())).default([]),
});

export interface WebResult {
  title: string;
  url: string;
  snippet: string;
  /** The project's technologies that the result names. */
  stack: string[];
}

/** How many places a result moves up for each technology of the project that it names. */
const PLACES_GAINED = 3;

function searchUrl(query: string): URL {
  const setting = process.env.BYLAW_SEARCH_URL ?? '';
  if (!/^https?:/i.test(setting) || !URL.canParse(setting)) {
    throw new BylawError(
      'unavailable',
      setting ? 'BYLAW_SEARCH_URL is not an http or https URL.' : 'No search engine is configured.',
      [
        'Set BYLAW_SEARCH_URL to a SearXNG instance, such as http://localhost:8888, that has json among the search formats of its settings.yml.',
      ],
    );
  }
  const url = new URL(setting);
  url.pathname = `${url.pathname.replace(/(\/search)?\/?$/, '')}/search`;
  url.searchParams.set('q', query);
  url.searchParams.set('format', 'json');
  return url;
}

function unusable(problem: string, fix = 'Check that BYLAW_SEARCH_URL names a running SearXNG instance.'): BylawError {
  return new BylawError('unavailable', `The search engine ${problem}.`, [fix]);
}

async function ask(url: URL, signal: AbortSignal | undefined): Promise<z.infer<typeof replySchema>> {
  // fetch refuses credentials in a URL, which is how people write a proxy's password.
  const login = url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
  Object.assign(url, { username: '', password: '' });
  const deadline = eitherSignal(AbortSignal.timeout(limit('processMs')), signal);
  const response = await fetch(url, {
    signal: deadline,
    redirect: 'manual',
    headers: login ? { authorization: `Basic ${login}` } : {},
  }).catch(() => {
    throwIfCancelled(signal);
    throw unusable(deadline.aborted ? 'did not answer in time' : 'could not be reached');
  });
  if (response.status === 403)
    throw unusable('refused to answer in JSON', 'Add json to search.formats in its settings.yml.');
  if (response.status === 429)
    throw unusable('is limiting requests', 'Wait, or allow this machine in its limiter settings.');
  if (!response.ok) throw unusable(`answered with status ${response.status}`);
  const reply = replySchema.safeParse(await response.json().catch(() => undefined));
  throwIfCancelled(signal);
  if (reply.success) return reply.data;
  throw unusable("did not answer with SearXNG's JSON");
}

/** Searches the web, and moves up the results that are about the project's own stack. Secrets never leave in the query. */
export async function searchWeb(
  workspace: Workspace,
  text: string,
  control: Control,
): Promise<{ query: string; results: WebResult[] }> {
  const query = await maskForProject(workspace, text, control);
  const reply = await ask(searchUrl(query), control.signal);
  for (const [engine, problem] of reply.unresponsive_engines)
    control.warn?.(`The engine ${engine} gave no results: ${problem}.`);

  const { technologies } = await technologiesInUse({ workspace, signal: control.signal });
  const inUse = new Set(technologies.map(({ technology }) => technology.name));
  const results = reply.results.flatMap(({ url, title, content }, place) => {
    const named = findMentions(`${title ?? ''}. ${content ?? ''}`).map(({ technology }) => technology.name);
    const stack = [...new Set(named.filter((name) => inUse.has(name)))];
    return url
      ? {
          result: { title: title || url, url, snippet: content ?? '', stack },
          rank: place - PLACES_GAINED * stack.length,
        }
      : [];
  });
  return { query, results: results.sort((a, b) => a.rank - b.rank).map(({ result }) => result) };
}
