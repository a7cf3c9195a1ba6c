// Usage: npm run eval -- real CASES CLONES. See docs/evaluation.md.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BYLAW, run, scratchFolder } from '../bench/measure.ts';
import type { Finding } from '../src/core/finding.ts';
import { groupBy } from '../src/core/strings.ts';
import { ruleTable } from '../src/languages/rule-table.ts';
import { casesIn, type Print } from './cases.ts';
import { type Remark, remarksOfPeer } from './peers.ts';

interface Place {
  file: string;
  lines: [number, number];
}
type Fix = Place & { repo: string; fix: string; kind: string; keywords: string[] };
type Kind = Place & { id: string; expect: 'quiet' | 'finding'; files: Record<string, string> };
type Label = { repo: string; commit: string; file: string; line: number; rule: string; right: boolean };

/** Code, and the files that say how it is imported and linted. */
const NEEDED = /\.(pyi?|[cm]?[jt]sx?|[ch]|toml|cfg)$|(^|\/)(package|[jt]sconfig.*|biome|\.\w+rc)(\.json)?$/;

function write(folder: string, path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** A scratch copy of a clone's sources that moves from commit to commit. The clone itself is only read. */
class Checkout {
  readonly folder = scratchFolder();
  private readonly clone: string;
  private written = new Map<string, string>();

  constructor(clones: string, repo: string) {
    const name = repo.replace('/', '+');
    const clone = [join(name, 'repo'), name, repo].map((path) => join(clones, path)).find(existsSync);
    if (!clone) throw new Error(`There is no clone of ${repo}. Put one in ${join(clones, repo)}.`);
    this.clone = clone;
  }

  git(args: string[], input?: string): Buffer {
    return execFileSync('git', ['-C', this.clone, ...args], { input, maxBuffer: 1 << 30 });
  }

  moveTo(commit: string): void {
    const entries = [...String(this.git(['ls-tree', '-r', '-z', commit])).matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)];
    const wanted = new Map(entries.flatMap(([, id = '', path = '']) => (NEEDED.test(path) ? [[path, id]] : [])));
    for (const path of this.written.keys()) if (!wanted.has(path)) rmSync(join(this.folder, path), { force: true });
    const changed = [...wanted].filter(([path, id]) => this.written.get(path) !== id);
    let rest = this.git(['cat-file', '--batch'], changed.map(([, id]) => `${id}\n`).join(''));
    for (const [path] of changed) {
      const start = rest.indexOf('\n') + 1;
      const size = Number(rest.toString('latin1', 0, start).split(' ')[2]);
      if (size >= 0) write(this.folder, path, rest.subarray(start, start + size));
      rest = rest.subarray(size >= 0 ? start + size + 1 : start);
    }
    this.written = wanted;
  }
}

export async function findingsIn(folder: string, ...args: string[]): Promise<Finding[]> {
  const command = [BYLAW, 'review', '--no-cache', '--format', 'json', ...args];
  return JSON.parse(await run(process.execPath, command, { cwd: folder, succeeded: (code) => code <= 2 })).violations;
}

const isAt = (
  { lines: [first, last] }: Pick<Place, 'lines'>,
  { line, endLine }: Pick<Remark, 'line' | 'endLine'>,
): boolean => line <= last && first <= endLine && endLine - line < 40;

/** Found: a remark on the lines names the fault. Quiet: the fixed file has fewer remarks of that rule. */
function isCaught(fix: Fix, before: Remark[], after: Remark[]): boolean {
  const count = (remarks: Remark[], rule: string): number => remarks.filter((remark) => remark.rule === rule).length;
  return before.some(
    (remark) =>
      isAt(fix, remark) &&
      fix.keywords.some((word) => `${remark.rule} ${remark.issue}`.toLowerCase().includes(word)) &&
      count(after, remark.rule) < count(before, remark.rule),
  );
}

async function replayFixes(fixes: Fix[], clones: string, print: Print): Promise<void> {
  const caught = { bylaw: 0, peers: 0 };
  for (const [repo, own] of groupBy(fixes, (fix) => fix.repo)) {
    const checkout = new Checkout(clones, repo);
    const remarksAt = async (commit: string, file: string): Promise<[Remark[], Remark[]]> => {
      checkout.moveTo(commit);
      return [await findingsIn(checkout.folder, '--all', file), await remarksOfPeer(checkout.folder, file)];
    };
    for (const fix of own) {
      const [before, after] = [await remarksAt(`${fix.fix}^`, fix.file), await remarksAt(fix.fix, fix.file)];
      const [ours, theirs] = [isCaught(fix, before[0], after[0]), isCaught(fix, before[1], after[1])];
      caught.bylaw += Number(ours);
      caught.peers += Number(theirs);
      if (!ours) print(`missed ${fix.kind} in ${repo} ${fix.file}:${fix.lines[0]}`);
    }
  }
  print(`Recall on ${fixes.length} fixes: Bylaw ${caught.bylaw}, Ruff and oxlint with all rules ${caught.peers}.`);
}

function isRaised({ repo, file, line, rule, right }: Label, findings: Finding[], print: Print): boolean {
  const found = findings.find((finding) => finding.file === file && finding.line === line && finding.rule === rule);
  const isLoud = found !== undefined && found.severity !== 'nice-to-have';
  const change = found ? 'now minor' : 'lost';
  if (isLoud !== right) print(`${right ? change : 'still wrong'}: ${rule} in ${repo} ${file}:${line}`);
  return isLoud;
}

async function isRaisedByPeer({ file, line, rule }: Label, folder: string): Promise<boolean> {
  const { codes = [], akin = [] } = ruleTable(file.endsWith('.py') ? 'python' : 'javascript').get(rule) ?? {};
  const names = [...codes, ...akin].map((code) => code.replace(/.*\//, ''));
  return (await remarksOfPeer(folder, file)).some((remark) => remark.line === line && names.includes(remark.rule));
}

async function replayLabels(labels: Label[], clones: string, print: Print): Promise<void> {
  const [ours, theirs]: [Label[], Label[]] = [[], []];
  for (const [, own] of groupBy(labels, ({ repo, commit }) => `${repo} ${commit}`)) {
    const [{ repo, commit }] = own as [Label];
    const checkout = new Checkout(clones, repo);
    checkout.moveTo(commit);
    const findings = await findingsIn(checkout.folder, '--all', ...new Set(own.map(({ file }) => file)));
    for (const label of own) {
      if (isRaised(label, findings, print)) ours.push(label);
      if (await isRaisedByPeer(label, checkout.folder)) theirs.push(label);
    }
  }
  const share = (raised: Label[]): string =>
    `${raised.filter(({ right }) => right).length} right of ${raised.length} raised`;
  print(`Precision on ${labels.length} labelled places: Bylaw ${share(ours)}, Ruff and oxlint ${share(theirs)}.`);
}

async function replayKinds(kinds: Kind[], print: Print): Promise<void> {
  let held = 0;
  for (const kind of kinds) {
    const folder = scratchFolder();
    for (const [path, text] of Object.entries(kind.files)) write(folder, path, text);
    const here = (await findingsIn(folder)).filter((finding) => finding.file === kind.file && isAt(kind, finding));
    const holds =
      kind.expect === 'finding' ? here.length > 0 : here.every(({ severity }) => severity === 'nice-to-have');
    if (holds) held++;
    else print(`fails: ${kind.id}`);
  }
  print(`${held} of ${kinds.length} kinds hold.`);
}

/** Replays each file of cases that the folder has. */
export async function replay(cases: string, clones: string, print: Print): Promise<void> {
  const [kinds, fixes, labels] = [
    casesIn<Kind>(cases, 'review-kinds'),
    casesIn<Fix>(cases, 'fixes'),
    casesIn<Label>(cases, 'precision'),
  ];
  if (kinds.length + fixes.length + labels.length === 0)
    throw new Error(`${cases} has none of review-kinds.jsonl, fixes.jsonl and precision.jsonl.`);
  if (kinds.length > 0) await replayKinds(kinds, print);
  if (fixes.length > 0) await replayFixes(fixes, clones, print);
  if (labels.length > 0) await replayLabels(labels, clones, print);
}
