import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { abbreviate, compareText, groupBy, uriPart } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';
import { decisionUri, loadDecisions } from '../decisions/load.ts';
import { type TechnologyInUse, technologiesInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';
import { type Technology, technologyNamed } from '../inventory/technologies.ts';
import { technologiesImported } from '../inventory/usage.ts';
import { stancesOf } from '../prose/stances.ts';
import { type Citation, citationSchema } from './place.ts';
import { roleOf, type Survey, withoutCompiledRequirements } from './survey.ts';

export const technologySchema = z.object({
  name: z.string(),
  category: z.string(),
  version: z.string().nullable().describe('As its manifest or image gives it.'),
  evidence: z.array(citationSchema.extend({ kind: z.enum(['dependency', 'runtime', 'image', 'file', 'import']) })),
  uri: z.string(),
});

export type Found = z.output<typeof technologySchema>;

export const technologyUri = (name: string): string => `adr://technology/${uriPart(name.toLowerCase())}`;

/** The imports of each known technology, those of the product first. */
async function importsByTechnology(survey: Survey): Promise<Map<Technology, Citation[]>> {
  const graph = await survey.imports();
  const uses = survey.sources
    .toSorted((a, b) => Number(b.role === 'product') - Number(a.role === 'product'))
    .flatMap(({ path }) => graph.importsOf(path))
    .filter(({ targets }) => targets.length === 0)
    .flatMap((edge) => technologiesImported([edge]).map((technology) => ({ technology, edge })));
  return new Map(
    [...groupBy(uses, ({ technology }) => technology)].map(([technology, own]) => [
      technology,
      uniqBy(own, ({ edge }) => edge.from).map(({ edge }) => ({
        file: edge.from,
        line: edge.line,
        text: edge.specifier,
      })),
    ]),
  );
}

function describe({ technology: { name, category }, version, evidence }: TechnologyInUse): Found {
  return { name, category, version: version ?? null, evidence, uri: technologyUri(name) };
}

/** What manifests, images and config files show, and what the product imports without declaring it. */
export async function findTechnologies(survey: Survey): Promise<Found[]> {
  const { technologies, skipped } = await technologiesInUse(survey.scope, withoutCompiledRequirements(survey));
  for (const { file, reason } of skipped.slice(0, 10)) survey.scope.warn?.(`${file} was not read. ${reason}`);
  const declared = new Set(technologies.map(({ technology }) => technology));
  const undeclared = [...(await importsByTechnology(survey))].flatMap(([technology, [first]]): Found[] =>
    first && !declared.has(technology) && roleOf(first.file) === 'product'
      ? [{ ...describe({ technology, evidence: [] }), evidence: [{ kind: 'import', ...first }] }]
      : [],
  );
  return [...technologies.map(describe), ...undeclared.sort((a, b) => compareText(a.name, b.name))];
}

function technologyCalled(found: readonly Found[], name: string): Technology {
  const technology = technologyNamed(name);
  if (technology) return technology;
  throw new BylawError('not_found', `Bylaw knows no technology named "${abbreviate(name)}".`, [
    ...didYouMean(
      name,
      found.map((each) => each.name),
    ),
    'adr://analysis_report lists those of this project.',
  ]);
}

/** Where a technology is declared and imported, and what the decisions say of it. */
export async function technologyDetails(survey: Survey, name: string): Promise<object> {
  const found = await findTechnologies(survey);
  const technology = technologyCalled(found, name);
  const { adrs } = await loadDecisions(survey.scope.workspace, survey.scope);
  const decisions = adrs.flatMap((adr) => {
    if (!findMentions(adr.file.text).some((mention) => mention.technology === technology)) return [];
    const { chosen, ruledOut } = stancesOf(adr);
    const isRuledOut = ruledOut.some(({ term }) => term.technology === technology);
    const stance = chosen.some((each) => each.technology === technology)
      ? 'chooses'
      : isRuledOut
        ? 'rejects'
        : 'mentions';
    return { id: adr.id, title: adr.title, status: adr.status, stance, uri: decisionUri(adr.id) };
  });
  const own = found.find((each) => each.name === technology.name);
  const importedBy = (await importsByTechnology(survey)).get(technology) ?? [];
  const peers = found.filter((each) => each !== own && each.category === technology.category);
  if (!own && decisions.length === 0 && importedBy.length === 0) {
    throw new BylawError('not_found', `The project does not use ${technology.name}, and no decision names it.`, [
      ...peers.map((peer) => `It has ${peer.name}: ${peer.uri}`),
      'adr://analysis_report lists its technologies.',
    ]);
  }
  return {
    ...(own ?? describe({ technology, evidence: [] })),
    inUse: own !== undefined || importedBy.length > 0,
    decisions,
    sameCategory: peers.map((peer) => ({ name: peer.name, uri: peer.uri })),
    importedBy,
  };
}
