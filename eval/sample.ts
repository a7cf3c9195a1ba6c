// Usage: npm run eval -- sample SEED FOLDER... See docs/evaluation.md.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compareText, groupBy, sha256 } from '../src/core/strings.ts';
import { isGenerated } from '../src/core/syntax/generated.ts';
import { projectFiles } from '../src/core/workspace/project-files.ts';
import { openWorkspace } from '../src/core/workspace/root.ts';
import { checksOf, languageOfFile } from '../src/languages/index.ts';
import { findingsIn } from './real.ts';

const SIZE = 60;
const MOST_FOR_A_RULE = 5;

async function linesIn(folder: string): Promise<number> {
  const { files } = await projectFiles({ workspace: openWorkspace({ root: folder }) });
  return [...files]
    .filter((path) => checksOf(languageOfFile(path)))
    .map((path) => ({ path, text: readFileSync(join(folder, path), 'utf8') }))
    .reduce((sum, { path, text }) => sum + (isGenerated(path, text) ? 0 : text.split('\n').length), 0);
}

/** Draws important and critical findings to be labelled, as JSON lines, and says how dense the minor ones are. */
export async function drawSample(seed: string, folders: string[], print: (line: string) => unknown): Promise<void> {
  const loud = [];
  let [minor, lines] = [0, 0];
  for (const folder of folders) {
    for (const { severity, rule, file, line, issue } of await findingsIn(folder)) {
      const repo = basename(folder);
      if (severity === 'nice-to-have') minor++;
      else loud.push({ lot: sha256([seed, repo, file, line, rule].join()), repo, file, line, rule, severity, issue });
    }
    lines += await linesIn(folder);
  }
  const byLot = (a: { lot: string }, b: { lot: string }): number => compareText(a.lot, b.lot);
  const pool = [...groupBy(loud.sort(byLot), ({ repo, rule }) => `${repo} ${rule}`).values()].flatMap((same) =>
    same.slice(0, MOST_FOR_A_RULE),
  );
  for (const { lot: _, ...finding } of pool.sort(byLot).slice(0, SIZE)) print(JSON.stringify(finding));
  print(
    JSON.stringify({
      loud: loud.length,
      pool: pool.length,
      lines,
      minor,
      minorPerThousandLines: Number(((1000 * minor) / lines).toFixed(2)),
    }),
  );
}
