import type { TextFile } from '../../../core/workspace/text-file.ts';

export interface TestReport {
  passed: number;
  skipped: number;
  /** The names of the tests that failed or had an error. */
  failed: string[];
  suites: string[];
}

/** Whether each measured line ran, by `file:line`. */
export type Coverage = Map<string, boolean>;

/** Counts the cases, since runners disagree about the totals in a suite's attributes. */
export async function parseJUnit(file: TextFile): Promise<TestReport> {
  const cases: { name: string; outcome: string }[] = [];
  const suites = new Set<string>();
  let declaredFailures = 0;
  const { walkXml } = await import('./xml.ts');
  walkXml(file, (element, { name = '', classname, failures, errors }, parent) => {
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
  return { passed: named('passed').length, skipped: named('skipped').length, failed, suites: [...suites] };
}

function note(coverage: Coverage, place: string, hits: string | undefined): void {
  coverage.set(place, coverage.get(place) === true || Number(hits) > 0);
}

/** A report without lines has only totals, which are spread over lines of no file. */
function noteTotals(coverage: Coverage, source: string, covered: number, total: number): void {
  for (let line = 0; line < Math.min(total, 1_000_000); line++)
    note(coverage, `${source}:${line}`, `${+(line < covered)}`);
}

export async function parseCobertura(file: TextFile): Promise<Coverage> {
  const coverage: Coverage = new Map();
  let source = '';
  let rate = Number.NaN;
  const { walkXml } = await import('./xml.ts');
  walkXml(file, (element, attributes) => {
    if (element === 'coverage' && attributes['lines-valid'] !== '0') rate = Number(attributes['line-rate']);
    if (element === 'class') source = attributes.filename ?? '';
    if (element === 'line') note(coverage, `${source}:${attributes.number}`, attributes.hits);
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
    for (const [, line, hits] of lines) note(coverage, `${source}:${line}`, hits);
    if (lines.length === 0) noteTotals(coverage, source, Number(field('LH')), Number(field('LF')));
  }
  return coverage;
}
