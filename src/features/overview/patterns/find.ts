import { uniqBy } from 'es-toolkit';
import { lazy, yieldIfBusy } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate, groupBy } from '../../../core/strings.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { perFile, type TextFile } from '../../../core/workspace/text-file.ts';
import { matchesInCode } from '../code-text.ts';
import type { Citation } from '../place.ts';
import { packageOf, type Survey } from '../survey.ts';
import type { Found } from '../technologies.ts';
import { definitions, interleave, type Pattern, type Sighting, type Sign } from './definitions.ts';
import { STRUCTURES } from './structure.ts';

const fileSigns = lazy(() => Object.values(definitions()).flatMap(({ signs }) => signs));

/**
 * The first place in a file of each sign that it shows. A quote is the match alone, so that no value
 * from the rest of its line is passed on.
 */
const signsIn = perFile(({ path, text }: TextFile): [Sign, Citation][] => {
  const inCode = fileSigns().filter(({ code }) => code);
  const matches = matchesInCode(
    path,
    text,
    inCode.flatMap(({ code }) => code ?? []),
  );
  const lines = lazy(() => new Lines(text));
  return fileSigns().flatMap((sign): [Sign, Citation][] => {
    const named = sign.path?.exec(path);
    if (named) return [[sign, { file: path, line: 1, text: path.slice(0, named.index + named[0].length) }]];
    const [match] = matches[inCode.indexOf(sign)] ?? [];
    if (!match) return [];
    const quote = match[0].replace(/\(.*/s, '');
    return [[sign, { file: path, line: lines().position(match.index).line, text: abbreviate(quote) }]];
  });
});

async function collectSigns(survey: Survey, technologies: readonly Found[]): Promise<(sign: Sign) => Citation[]> {
  const seen: [Sign, Citation][] = [];
  for (const { path } of survey.sources.filter(({ role }) => role === 'product')) {
    await yieldIfBusy(survey.scope.signal);
    const file = survey.read(path);
    if (file) seen.push(...signsIn(file));
  }
  // A folder is one piece of evidence, however many files it holds.
  const distinct = uniqBy(seen, (entry) => (entry[0].path ? `${entry[0].path} ${entry[1].text}` : entry));
  const bySign = groupBy(distinct, ([sign]) => sign);
  return (sign) =>
    bySign.get(sign)?.map(([, citation]) => citation) ??
    technologies
      .filter(({ category }) => category === sign.category)
      .flatMap(({ evidence }) => evidence.map(({ file, line, text }) => ({ file, line, text })));
}

function bySigns(survey: Survey, shown: readonly Citation[][], need: number): Sighting {
  const perPackage = shown.map((citations) => groupBy(citations, ({ file }) => packageOf(survey, file)));
  const hasEnough = (folder: string): boolean => perPackage.filter((sign) => sign.has(folder)).length >= need;
  return {
    evidence: interleave(
      perPackage.flatMap((sign) => [...sign].flatMap(([folder, own]) => (hasEnough(folder) ? [own] : []))),
    ),
  };
}

export const patternUri = (name: string): string => `adr://pattern/${name}`;

/** The architectural patterns that the product shows, each with all of its evidence. */
export async function findPatterns(survey: Survey, technologies: readonly Found[]): Promise<Pattern[]> {
  const citationsOf = await collectSigns(survey, technologies);
  const patterns: Pattern[] = [];
  for (const [name, { description, signs, need }] of Object.entries(definitions())) {
    const { evidence, exceptions = [] } =
      (await STRUCTURES[name]?.(survey, technologies)) ?? bySigns(survey, signs.map(citationsOf), need);
    if (evidence.length === 0) continue;
    const packages = [...new Set(evidence.map(({ file }) => packageOf(survey, file)))].sort();
    patterns.push({
      name,
      description,
      packages,
      evidence,
      ...(exceptions.length > 0 && { exceptions }),
      uri: patternUri(name),
    });
  }
  return patterns;
}

/** The name of the pattern that a spelling such as "Hexagonal" or "dependency_injection" stands for. */
export function patternNameOf(spelling: string): string | undefined {
  const wanted = spelling
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  return Object.entries(definitions()).find(([name, { aliases }]) => [name, ...aliases].includes(wanted))?.[0];
}

export function pickPattern(patterns: readonly Pattern[], spelling: string): Pattern {
  const name = patternNameOf(spelling);
  const found = patterns.find((pattern) => pattern.name === name);
  if (found) return found;
  const shown = `The project shows ${patterns.map((pattern) => pattern.name).join(', ') || 'none'}.`;
  throw name
    ? new BylawError('not_found', `There is no evidence of the pattern ${name} in this project.`, [shown])
    : new BylawError('not_found', `Bylaw knows no pattern named "${abbreviate(spelling)}".`, [
        ...didYouMean(spelling, Object.keys(definitions())),
        shown,
      ]);
}
