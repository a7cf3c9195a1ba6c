import { memoize } from 'es-toolkit';
import { type Finding, OFFENCES, type Offence } from '../../core/finding.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { sha256 } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { commentStart } from './ignores.ts';

const LONGEST_NODE = 2000;
/** `==` or `[]` says too little alone, so its line stands for it. */
const SHORTEST_NODE = 8;
/** The head of a function or class stands for it, since its body changes while the finding stays. */
const BLOCK_HEAD = /(:|\)[^(){}]*\{|\bclass\b.*\{)\s*$/;

/** Code without what a formatter may change: spaces, comments, commas, semicolons and the kind of quote. */
function normalised(code: string): string {
  const lines = code.slice(0, LONGEST_NODE).split(/\r\n?|\n/);
  const bare = lines.map((line) =>
    commentStart(line) > 0 || (lines.length > 1 && commentStart(line) === 0) ? line.slice(0, commentStart(line)) : line,
  );
  const kept = BLOCK_HEAD.test(bare[0] ?? '') ? bare.slice(0, 1) : bare;
  return (kept.join('').trim() || lines.join('')).replace(/[\s,;]/g, '').replaceAll("'", '"');
}

function nameOf({ line, column, endLine, endColumn, issue }: Finding, lines: Lines): string {
  const node = lines.text.slice(lines.offset(line, column), lines.offset(endLine, endColumn));
  // A count in the issue, as of lines, can change while the offence stays.
  if (line === endLine && column === endColumn) return issue.replace(/(?<![\w.-])\d[\d,]*(?= )/g, '');
  const code = normalised(node);
  return code.length < SHORTEST_NODE ? normalised(lines.at(line, endLine)) : code;
}

/** Gives what a finding is about, in terms that outlive moved lines, formatting and edits nearby. */
export function offenceFinder(scope: Scope): (finding: Finding) => (Offence & { file: string })[] {
  const linesOf = memoize((file: string) => new Lines(textOf(scope, file)));
  return (finding) => {
    const { file = '' } = finding;
    const offences = finding[OFFENCES] ?? [{ key: `#${sha256(nameOf(finding, linesOf(file))).slice(0, 16)}` }];
    return offences.map((offence) => ({ file, ...offence }));
  };
}

/** For a result, where two findings that read the same are the same. */
export function withoutOffences({ [OFFENCES]: _offences, ...finding }: Finding): Finding {
  return finding;
}
