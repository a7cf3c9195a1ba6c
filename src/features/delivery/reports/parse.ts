import type { TextFile } from '../../../core/workspace/text-file.ts';

export interface TestReport {
  passed: number;
  skipped: number;
  /** The names of the tests that failed or had an error. */
  failed: string[];
  suites: string[];
  /** Whatever may name the file of a test: its class, its suite, or the file itself. */
  origins: string[];
  /** The names of tests and of their groups. */
  titles: string[];
}

/** Whether each measured line ran, by the file as the report names it. */
export type Coverage = Map<string, Map<string, boolean>>;

/** Counts the cases, since runners disagree about the totals in a suite's attributes. */
export async function parseJUnit(file: TextFile): Promise<TestReport> {
  const cases: { name: string; outcome: string }[] = [];
  const suites = new Set<string>();
  const origins = new Set<string>();
  let declaredFailures = 0;
  const { walkXml } = await import('./xml.ts');
  walkXml(file, (element, { name = '', classname, file: path, failures, errors }, parent) => {
    for (const origin of [classname, path]) origins.add(origin ?? '');
    const last = cases.at(-1);
    if (element === 'testcase') cases.push({ name: [classname, name].filter(Boolean).join('::'), outcome: 'passed' });
    else if (parent === 'testcase' && last && /^(failure|error)$/.test(element)) last.outcome = 'failed';
    else if (parent === 'testcase' && last?.outcome === 'passed' && element === 'skipped') last.outcome = 'skipped';
    else if (element.startsWith('testsuite')) {
      suites.add(name);
      declaredFailures += (Number(failures) || 0) + (Number(errors) || 0);
    }
  });
  const named = (wanted: string): string[] => cases.filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
  const failed = named('failed');
  if (failed.length === 0 && declaredFailures > 0) failed.push(`a suite in ${file.path}`);
  const titles = cases.map(({ name }) => name.replace(/^.*::/, '').trim());
  return {
    passed: named('passed').length,
    skipped: named('skipped').length,
    failed,
    suites: [...suites],
    origins: [...origins, ...suites].filter(Boolean),
    titles: [...titles, ...suites],
  };
}

export function noteLine(coverage: Coverage, source: string, line: string, ran: boolean): void {
  const lines = coverage.get(source) ?? new Map<string, boolean>();
  coverage.set(source, lines.set(line, ran || lines.get(line) === true));
}

/** A report without lines has only totals, which are spread over lines of no file. */
function noteTotals(coverage: Coverage, source: string, covered: number, total: number): void {
  for (let line = 0; line < Math.min(total, 1_000_000); line++)
    noteLine(coverage, source, `${line + 1}`, line < covered);
}

export async function parseCobertura(file: TextFile): Promise<Coverage> {
  const coverage: Coverage = new Map();
  let source = '';
  let rate = Number.NaN;
  const { walkXml } = await import('./xml.ts');
  walkXml(file, (element, attributes) => {
    if (element === 'coverage' && attributes['lines-valid'] !== '0') rate = Number(attributes['line-rate']);
    if (element === 'class') source = attributes.filename ?? '';
    if (element === 'line') noteLine(coverage, source, attributes.number ?? '', Number(attributes.hits) > 0);
  });
  if (coverage.size === 0 && rate >= 0) noteTotals(coverage, file.path, Math.round(rate * 1000), 1000);
  return coverage;
}

export function parseLcov({ text }: TextFile): Coverage {
  const coverage: Coverage = new Map();
  for (const record of text.split('end_of_record')) {
    const field = (name: string): string => new RegExp(`^${name}:(.*)`, 'm').exec(record)?.[1] ?? '';
    const source = field('SF');
    const lines = [...record.matchAll(/^DA:(\d+),(\d+)/gm)];
    for (const [, line = '', hits] of lines) noteLine(coverage, source, line, Number(hits) > 0);
    if (lines.length === 0) noteTotals(coverage, source, Number(field('LH')), Number(field('LF')));
  }
  return coverage;
}
