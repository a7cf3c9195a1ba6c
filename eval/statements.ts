// Usage: npm run eval -- statements CASES CHECKOUTS. See docs/evaluation.md.
import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { startServer } from '../bench/client.ts';
import { BYLAW, run } from '../bench/measure.ts';
import type { Finding } from '../src/core/finding.ts';
import { groupBy } from '../src/core/strings.ts';
import type { Proposal } from '../src/features/proposals/propose.ts';
import { casesIn, type Print } from './cases.ts';

type Side = 'bad' | 'good';
type File = { path: string; text: string | null };
type Statement = { id: string; repo: string; checkable: boolean; gist: string } & Partial<
  Record<Side, File> & Record<`${Side}Command` | `${Side}Message`, string> & Record<`${Side}Change`, File[]>
>;

/** One side of a statement, as the arguments of `validate_rules`. */
function subjectOf(statement: Statement, side: Side): Record<string, unknown> {
  const file = statement[side];
  return {
    changes: file ? [file] : statement[`${side}Change`],
    command: statement[`${side}Command`],
    commitMessage: statement[`${side}Message`],
  };
}

/** The statements for which some proposal flags the breach and passes the twin. */
async function enforcedIn(folder: string, statements: Statement[], proposals: Proposal[]): Promise<Statement[]> {
  if (proposals.length === 0) return [];
  const server = await startServer([BYLAW, 'serve', '--root', folder, '--toolsets', 'all']);
  const rules = proposals.map(({ rule: { examples, ...rule } }) => rule);
  const enforced: Statement[] = [];
  for (const statement of statements) {
    const brokenBy = async (side: Side): Promise<string[]> => {
      const result = await server.call('validate_rules', { rules, ...subjectOf(statement, side) });
      return (result as { violations: Finding[] }).violations.map(({ rule }) => rule);
    };
    const [bad, good] = [await brokenBy('bad'), await brokenBy('good')];
    if (bad.some((rule) => !good.includes(rule))) enforced.push(statement);
  }
  await server.close();
  return enforced;
}

/** Prints how many labelled statements get a right rule, and saves the proposals for someone to judge. */
export async function scoreStatements(cases: string, checkouts: string, print: Print): Promise<void> {
  const statements = casesIn<Statement>(cases, 'statements').filter(({ checkable }) => checkable);
  let [right, proposed] = [0, 0];
  for (const [name, own] of groupBy(statements, ({ repo }) => basename(repo))) {
    const folder = resolve(checkouts, name);
    const stdout = await run(process.execPath, [BYLAW, 'rules', 'suggest', '--format', 'json'], { cwd: folder });
    const proposals = (JSON.parse(stdout).rules as Proposal[]).filter(({ quote }) => quote);
    writeFileSync(join(checkouts, `${name}.json`), JSON.stringify(proposals, null, 2));
    const enforced = await enforcedIn(folder, own, proposals);
    for (const { id, gist } of own.filter((each) => !enforced.includes(each))) print(`missed ${id}: ${gist}`);
    right += enforced.length;
    proposed += proposals.length;
  }
  print(`${right} of ${statements.length} statements have a right rule, from ${proposed} proposals.`);
}
