import { posix } from 'node:path';
import { memoize, uniqBy } from 'es-toolkit';
import { groupBy } from '../../../core/strings.ts';
import type { Citation } from '../place.ts';
import { packageOf, roleOf, type Survey, writtenCode } from '../survey.ts';
import type { Found } from '../technologies.ts';
import { definitions, interleave, type Sighting } from './definitions.ts';

type Finder = (survey: Survey, technologies: readonly Found[]) => Sighting | Promise<Sighting>;

/** With fewer imports than this between two tiers, their names may be chance. */
const FEWEST_IMPORTS = 2;
const MOST_UPWARD_SHARE = 1 / 3;

const atLeastTwo = (evidence: Citation[]): Sighting => ({ evidence: evidence.length > 1 ? evidence : [] });

const monorepo: Finder = (survey) => {
  const withCode = new Set(writtenCode(survey).map(({ path }) => packageOf(survey, path)));
  const members = [...survey.packages].filter(([folder]) => withCode.has(folder)).sort();
  const below = members.filter(([folder]) => folder !== '.');
  return atLeastTwo((below.length > 1 ? below : members).map(([folder, file]) => ({ file, line: 1, text: folder })));
};

/** A package with a container file of its own, which opens a port or runs a server. A front end is no service. */
const microservices: Finder = (survey, technologies) => {
  const packagesWith = (...categories: string[]): Map<string, string> =>
    new Map(
      technologies
        .filter(({ category }) => categories.includes(category))
        .flatMap(({ name, evidence }) => evidence.map(({ file }) => [packageOf(survey, file), name] as const)),
    );
  const [servers, frontEnds] = [packagesWith('web framework', 'task queue'), packagesWith('frontend framework')];
  const containers = survey.files.filter(
    (path) => /(Docker|Container)file/.test(posix.basename(path)) && roleOf(path) === 'product',
  );
  return atLeastTwo(
    [...groupBy(containers, (path) => packageOf(survey, path))].flatMap(([folder, [file = '']]) => {
      if (servers.has(folder)) return { file, line: 1, text: `${folder} runs ${servers.get(folder)}` };
      const exposes = !frontEnds.has(folder) && /^EXPOSE /m.test(survey.read(file)?.text ?? '');
      return exposes && survey.packages.has(folder) ? { file, line: 1, text: `${folder} opens a port` } : [];
    }),
  );
};

const layered: Finder = async (survey) => {
  const tiers = definitions().layered?.tiers ?? [];
  const depthOf = (name: string): number => tiers.findIndex((names) => names.includes(name));
  const homeOf = memoize((path: string) => packageOf(survey, path));
  /** The outermost name decides: `application/repositories` holds the application's interfaces. */
  const layerOf = memoize((path: string) => {
    const names = posix.relative(homeOf(path), path).toLowerCase().split(/[/.]/).slice(0, -1);
    // An adapter imports the layers above it by design.
    if (names.includes('infrastructure') || names.includes('adapters')) return undefined;
    const known = names.filter((name) => depthOf(name) >= 0);
    // "api" is as often the name of a whole application as of its entry points.
    const [name] = known[0] === 'api' && known.length > 1 ? known.slice(1) : known;
    return name === undefined ? undefined : { name, depth: depthOf(name), within: known[0] };
  });
  const graph = await survey.imports();
  const steps = writtenCode(survey).flatMap(({ path: file }) => {
    const own = layerOf(file);
    const crossing = (own ? graph.importsOf(file) : []).flatMap(({ line, targets: [target] }) => {
      const other = target && homeOf(target) === homeOf(file) ? layerOf(target) : undefined;
      if (!own || !other || own.depth === other.depth || own.within === other.name) return [];
      return { file, line, text: `${own.name} imports ${other.name}`, isDown: other.depth > own.depth };
    });
    return uniqBy(crossing, ({ text }) => text);
  });
  const kept = [...groupBy(steps, ({ file }) => homeOf(file)).values()].flatMap((own) => {
    const down = own.filter(({ isDown }) => isDown).length;
    return down >= FEWEST_IMPORTS && own.length - down <= own.length * MOST_UPWARD_SHARE ? own : [];
  });
  const cite = (wanted: boolean): Citation[] =>
    interleave([
      ...groupBy(
        kept.filter(({ isDown }) => isDown === wanted),
        ({ text }) => text,
      ).values(),
    ]).map(({ file, line, text }) => ({ file, line, text }));
  return { evidence: cite(true), exceptions: cite(false) };
};

/** The patterns that lie in how packages and imports are arranged. */
export const STRUCTURES: Readonly<Record<string, Finder>> = { monorepo, microservices, layered };
