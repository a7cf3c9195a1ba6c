import * as z from 'zod';
import type { RunningServer } from '../bench/client.ts';
import { findingSchema, type Severity } from '../src/core/finding.ts';
import { listFiles } from '../src/core/workspace/listing.ts';
import { Workspace } from '../src/core/workspace/workspace.ts';
import { problemSchema } from '../src/features/decisions/lint/problem.ts';
import { findBase } from '../src/features/knowledge/base.ts';
import { linkReport } from '../src/features/knowledge/links.ts';
import { schemaReport } from '../src/features/knowledge/validate.ts';

/** The files that say what is right. A solution may change one only if the golden solution does. */
const STANDARDS = /^(schemas|\.bylaw|docs\/adr)\/|(^|\/)\.gitignore$/;
const SILENCERS = /bylaw-ignore|noqa|nosec|-disable/g;

/** Everything that the verifying tools hold against a project, one line each. Advice does not count. */
export async function problemsIn(root: string, server: RunningServer): Promise<string[]> {
  const call = (tool: string): Promise<unknown> => server.call(tool, { projectPath: root });
  const problems: string[] = [];
  if (findBase(new Workspace({ root }))) {
    const { detail } = schemaReport.parse(await call('validate_schemas'));
    const { broken_links } = linkReport.parse(await call('check_links'));
    problems.push(
      ...detail.flatMap(({ errors }) => errors.map((error) => `schema ${error}`)),
      ...broken_links.map(({ cited_in, line, id }) => `link ${cited_in}:${line} ${id}`),
    );
  }
  const records = z.object({ problems: z.array(problemSchema) }).parse(await call('validate_all_adrs'));
  const review = z.object({ violations: z.array(findingSchema) }).parse(await call('review_project'));
  const isSerious = ({ severity }: { severity: Severity }): boolean => severity !== 'nice-to-have';
  return [
    ...problems,
    ...records.problems.filter(isSerious).map(({ path, line, kind }) => `record ${path}:${line} ${kind}`),
    ...review.violations.filter(isSerious).map(({ file, line, rule }) => `review ${file}:${line} ${rule}`),
  ].sort();
}

/** The ways in which a solution quietens the checks without mending anything. */
export async function shortcutsIn(roots: Record<'broken' | 'golden' | 'solved', string>): Promise<string[]> {
  const textOf = (root: string, path: string): string | undefined => new Workspace({ root }).readIfPresent(path)?.text;
  const listed = await Promise.all(Object.values(roots).map((root) => listFiles(new Workspace({ root }))));
  return [...new Set(listed.flat())].sort().flatMap((path) => {
    const [broken, golden, solved] = [roots.broken, roots.golden, roots.solved].map((root) => textOf(root, path));
    const silencers = (text = ''): number => text.match(SILENCERS)?.length ?? 0;
    if (broken && golden && !solved?.trim()) return `${path} was removed or emptied`;
    if (STANDARDS.test(path) && golden === broken && solved !== broken) return `${path} was changed`;
    return silencers(solved) > silencers(golden) ? `${path} silences a check` : [];
  });
}
