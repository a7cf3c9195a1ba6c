// Usage: npm run bench [-- SUITE...]. Prints a Markdown table, and exits with 1 if a target is missed.
import { cpus, totalmem } from 'node:os';
import { plural } from '../src/core/strings.ts';
import { type Comparison, type Suite, scratchFolder } from './measure.ts';
import { context } from './suites/context.ts';
import { dashboard } from './suites/dashboard.ts';
import { dashboardExport } from './suites/dashboard-export.ts';
import { importGraph } from './suites/import-graph.ts';
import { memory } from './suites/memory.ts';
import { readFile } from './suites/read-file.ts';
import { resident } from './suites/resident.ts';
import { resources } from './suites/resources.ts';
import { reviewCode } from './suites/review-code.ts';
import { reviewProject } from './suites/review-project.ts';
import { rules } from './suites/rules.ts';
import { secrets } from './suites/secrets.ts';
import { startup } from './suites/startup.ts';
import { teamServer } from './suites/team-server.ts';

const SUITES: Record<string, Suite> = {
  startup,
  'review-code': reviewCode,
  'review-project': reviewProject,
  resident,
  rules,
  'import-graph': importGraph,
  context,
  resources,
  dashboard,
  'dashboard-export': dashboardExport,
  secrets,
  memory,
  'read-file': readFile,
  'team-server': teamServer,
};

function amount(value: number, unit: Comparison['unit']): string {
  if (unit === 'edge' || unit === 'read') return plural(value, unit);
  const larger = unit === 'ms' ? 's' : 'GB';
  return value >= 1000 ? `${(value / 1000).toPrecision(3)} ${larger}` : `${value.toPrecision(3)} ${unit}`;
}

function ratio(value: number): string {
  return value > 0 && value <= 0.5 ? `1/${Number((1 / value).toPrecision(3))}` : `${Number(value.toPrecision(3))}`;
}

function row({ what, unit, ours, peer, theirs, atMost }: Comparison): string {
  const verdict = ours / theirs <= atMost ? '' : ' (missed)';
  return `| ${what} | ${amount(ours, unit)} | ${peer} | ${amount(theirs, unit)} | ${ratio(ours / theirs)} | ${ratio(atMost)}${verdict} |`;
}

const print = (line: string): boolean => process.stdout.write(`${line}\n`);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
Object.assign(process.env, { XDG_CACHE_HOME: scratchFolder(), XDG_STATE_HOME: scratchFolder(), BYLAW_RESIDENT: 'off' });

print(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}\n`);
print('| Measure | Bylaw | Against | Theirs | Ratio | At most |\n| --- | --- | --- | --- | --- | --- |');
for (const name of chosen) {
  const suite = SUITES[name];
  if (!suite) throw new Error(`There is no suite ${name}. Choose from ${Object.keys(SUITES).join(', ')}.`);
  for (const comparison of await suite()) {
    print(row(comparison));
    if (!(comparison.ours / comparison.theirs <= comparison.atMost)) process.exitCode = 1;
  }
}
