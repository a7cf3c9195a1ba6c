import { blocksUnder } from '../../../core/documents/outline.ts';
import { parseYaml } from '../../../core/documents/yaml.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Adr } from '../adr.ts';
import { minor, type Problem, problem } from './problem.ts';

function missingParts({ path, sections, statusText, titleBlock, outline }: Adr): Problem[] {
  const lacks = (role: string): boolean => !sections.some((section) => section.role === role);
  const missing = (name: string): Problem =>
    problem('missing-section', path, titleBlock?.line, `The record has no ${name} section.`);
  const decision = sections.find(({ role }) => role === 'decision');
  const body = decision ? blocksUnder(outline.blocks, outline.blocks.indexOf(decision.heading)) : [];
  const isEmpty =
    decision && body.length === 0 && sections.every(({ role, blocks }) => role !== 'decision' || blocks.length === 0);
  // MADR makes consequences optional.
  const isMadr = /outcome/i.test(decision?.heading.text ?? '');
  return [
    ...(decision ? [] : [missing('Decision')]),
    ...(isEmpty ? [problem('missing-section', path, decision.heading.line, 'The Decision section is empty.')] : []),
    ...(lacks('context') ? [minor(missing('Context'))] : []),
    ...(lacks('consequences') && !isMadr ? [minor(missing('Consequences'))] : []),
    ...(statusText === null
      ? [
          minor(
            problem(
              'missing-status',
              path,
              titleBlock?.line,
              'The record states no status, so it is taken to be in force.',
            ),
          ),
        ]
      : []),
  ];
}

function invalidFrontMatter({ path, outline: { frontMatter } }: Adr): Problem[] {
  try {
    if (frontMatter?.syntax === 'yaml') parseYaml(frontMatter.text, path, frontMatter.line);
    return [];
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    const message = `The front matter was read line by line, because of ${error.message.replace(/^.*?:\d+: /, '')}`;
    return [minor(problem('malformed', path, Number(error.details.line) || 1, message))];
  }
}

function wrongNumber({ path, number, titleBlock }: Adr): Problem[] {
  const stated = /^(?:ADR[-_ ]?(\d+)\b|(\d+)\. )/i.exec(titleBlock?.text ?? '');
  const inTitle = Number(stated?.[1] ?? stated?.[2]);
  if (!stated || number === null || inTitle === number) return [];
  return [
    minor(
      problem(
        'wrong-number',
        path,
        titleBlock?.line,
        `The title has the number ${inTitle}, but the file has ${number}.`,
      ),
    ),
  ];
}

/** The problems that show in one record alone. */
export function recordProblems(adr: Adr): Problem[] {
  const doubts = adr.doubts.map(({ kind, line, message }) => problem(kind, adr.path, line, message));
  const isUnreadable = adr.doubts.some(({ kind }) => kind === 'malformed');
  return [...doubts, ...invalidFrontMatter(adr), ...wrongNumber(adr), ...(isUnreadable ? [] : missingParts(adr))];
}
