import { technologyNamed } from '../../features/inventory/technologies.ts';
import type { Pattern } from '../../features/overview/patterns/definitions.ts';
import { findPatterns, patternNameOf, patternUri, pickPattern } from '../../features/overview/patterns/find.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import { findTechnologies, technologyDetails, technologyUri } from '../../features/overview/technologies.ts';
import type { Call } from '../call.ts';
import type { Resource } from '../resource.ts';

export const technologyByName: Resource = {
  uri: 'adr://technology/{name}',
  name: 'Technology',
  description: 'One technology: where it is declared, the files that import it, and the decisions about it.',
  sources: ['files', 'decisions'],
  list: 'importedBy',
  read: async ({ name = '' }, call) => technologyDetails(await surveyProject(call.workspace, call), name),
  canonical: ({ name = '' }) => technologyUri(technologyNamed(name)?.name ?? name),
  async instances(call) {
    const technologies = await findTechnologies(await surveyProject(call.workspace, call));
    return technologies.map(({ uri, name, category }) => ({ uri, name, description: `Category: ${category}.` }));
  },
};

async function patternsOf(call: Call): Promise<Pattern[]> {
  const survey = await surveyProject(call.workspace, call);
  return findPatterns(survey, await findTechnologies(survey));
}

export const patternByName: Resource = {
  uri: 'adr://pattern/{name}',
  name: 'Architectural pattern',
  description: 'One architectural pattern that the code shows, with all of its evidence and what runs against it.',
  sources: ['files'],
  list: 'evidence',
  read: async ({ name = '' }, call) => pickPattern(await patternsOf(call), name),
  canonical: ({ name = '' }) => patternUri(patternNameOf(name) ?? name),
  instances: async (call) => (await patternsOf(call)).map(({ uri, name, description }) => ({ uri, name, description })),
};
