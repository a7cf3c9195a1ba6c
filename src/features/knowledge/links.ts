import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import * as z from 'zod';
import { type Control, yieldIfBusy } from '../../core/async.ts';
import { markupOf } from '../../core/documents/prose.ts';
import { BylawError } from '../../core/errors.ts';
import { groupBy } from '../../core/strings.ts';
import type { KnowledgeBase } from './base.ts';
import { type Citation, citationsIn, idOfFile } from './citations.ts';

const brokenLinkSchema = z.object({
  id: z.string().describe("An id, or a relative link's target."),
  cited_in: z.string(),
  line: z.int(),
  reason: z.string(),
});

export const linkReport = z.object({ intact: z.boolean(), broken_links: z.array(brokenLinkSchema) });

type BrokenLink = z.output<typeof brokenLinkSchema>;

function faultOfLink({ workspace, paths }: KnowledgeBase, from: string, target: string): string | undefined {
  const written = percentDecode(target.replace(/[#?].*/, ''));
  const path = posix.join(written.startsWith('/') ? '.' : posix.dirname(from), written);
  try {
    return workspace.stat(path) || paths.includes(path) ? undefined : `${path} does not exist`;
  } catch (error) {
    if (error instanceof BylawError) return 'it leads to nothing inside the project';
    throw error;
  }
}

/** The references that lead nowhere and the ids that two documents claim, by file and line. */
export async function checkLinks(
  base: KnowledgeBase,
  { signal }: Control = {},
  only?: readonly string[],
): Promise<z.output<typeof linkReport>> {
  const files = base.paths.filter((path) => path.startsWith('data/'));
  const owners = groupBy(files, idOfFile);
  const faultOf = (path: string, { kind, target }: Citation): string | undefined => {
    if (kind === 'link') return faultOfLink(base, path, target);
    if (kind === 'own id' && target !== idOfFile(path))
      return "the file's name does not start with the id that it declares";
    return owners.has(target) ? undefined : 'no file in data/ has a name that starts with this id';
  };

  const broken = new Map<string, BrokenLink>();
  const report = (link: BrokenLink): unknown => broken.set(JSON.stringify(link), link);
  for (const path of only ?? files) {
    await yieldIfBusy(signal);
    const id = idOfFile(path);
    // A photo or a data file may share the id of the document that it belongs to.
    const first = id && markupOf(path) && owners.get(id)?.find(markupOf);
    if (first && first !== path) report({ id, cited_in: path, line: 1, reason: `duplicate id: ${first} has it too` });
    for (const citation of (await citationsIn(path, base.read)).sort((a, b) => a.line - b.line)) {
      const reason = faultOf(path, citation);
      if (reason) report({ id: citation.target, cited_in: path, line: citation.line, reason });
    }
  }
  return { intact: broken.size === 0, broken_links: [...broken.values()] };
}

export function describeBrokenLink({ id, cited_in, line, reason }: BrokenLink): string {
  return `${cited_in}:${line}: ${id}: ${reason}.`;
}
