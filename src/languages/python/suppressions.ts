import type { Lines } from '../../core/syntax/lines.ts';
import type { Detection } from '../reviewer.ts';
import { ruleTable } from '../rule-table.ts';

const CODES = String.raw`(?::\s*([A-Z]+\d+(?:[\s,]+[A-Z]+\d+)*))?`;
const NOQA = new RegExp(String.raw`#\s*(?:noqa|NOQA)\b${CODES}`);
const FILE_NOQA = new RegExp(String.raw`^[ \t]*#\s*(?:ruff|flake8):\s*(?:noqa|NOQA)\b${CODES}`, 'gm');
const NOSEC = /#\s*nosec\b:?((?:[\s,]*B\d+)*)/;
/** On a line of its own, Pylint's comment holds for the rest of its block, which is taken to be the rest of the file. */
const PYLINT = /#[ \t]*pylint:[ \t]*disable(?:-next)?=([\w, -]+)/gm;
const PYLINT_CODES: [name: RegExp, code: string][] = [
  [/\b(bare-except|W0702)\b/, 'E722'],
  [/\b(undefined-variable|E0602)\b/, 'F821'],
  [/\b(dangerous-default-value|W0102)\b/, 'B006'],
  [/\b(missing-timeout|W3101)\b/, 'S113'],
];
/** A comment on any of a finding's first lines counts, since formatters move it within a long call. */
const MOST_LINES = 12;

/** `S` selects `S105` but not `SIM115`; `PL` selects all of Pylint's groups. */
function selects(selector: string, code: string): boolean {
  const isWholePrefix = /\d/.test(selector) || /^\d/.test(code.slice(selector.length)) || selector === 'PL';
  return selector === 'ALL' || (code.startsWith(selector) && isWholePrefix);
}

const listed = (codes: string | undefined): string[] => codes?.match(/\w+/g) ?? ['ALL'];

function selectorsOn(line: string, isSecurity: boolean): string[] {
  const noqa = NOQA.exec(line);
  const nosec = isSecurity ? NOSEC.exec(line) : null;
  // Ruff numbers its security rules as Bandit does.
  return [...(noqa ? listed(noqa[1]) : []), ...(nosec ? listed(nosec[1]?.replaceAll('B', 'S')) : [])];
}

function pylintSelectors(lines: Lines): { code: string; first: number; last: number }[] {
  return [...lines.text.matchAll(PYLINT)].flatMap(({ 1: names = '', index }) => {
    const { line } = lines.position(index);
    const last = lines.at(line).trimStart().startsWith('#') ? lines.count : line;
    return PYLINT_CODES.flatMap(([name, code]) => (name.test(names) ? { code, first: line, last } : []));
  });
}

/** Whether the project's Ruff settings or a `noqa` or `nosec` comment turn a detection off. */
export function suppressor(lines: Lines, ignore: string[]): (detection: Detection, code?: string) => boolean {
  const hasComments = /noqa|nosec|pylint/i.test(lines.text);
  const wholeFile = hasComments ? [...lines.text.matchAll(FILE_NOQA)].flatMap(([, codes]) => listed(codes)) : [];
  const pylint = hasComments ? pylintSelectors(lines) : [];
  return ({ rule, line, endLine }, code) => {
    const entry = ruleTable('python').get(rule);
    if (!entry || rule === 'syntax-error') return false;
    const disabled = pylint.filter(({ first, last }) => first <= endLine && line <= last);
    const selectors = [...ignore, ...wholeFile, ...disabled.map((comment) => comment.code)];
    for (let next = line; hasComments && next <= Math.min(endLine, line + MOST_LINES); next++) {
      selectors.push(...selectorsOn(lines.at(next), entry.areas.includes('security')));
    }
    const codes = [...(code ? [code] : entry.codes), ...entry.akin];
    return selectors.some((selector) => selector === 'ALL' || codes.some((own) => selects(selector, own)));
  };
}
