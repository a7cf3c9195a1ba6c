import { readInScope, type Scope, type Skipped, skip } from '../../core/scope.ts';
import { isGenerated } from '../../core/syntax/generated.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { isTestData } from '../../languages/index.ts';
import { isManifest, loadManifests } from './dependencies.ts';
import { allTechnologies, type Technology, technologiesOf, technologyNamed } from './technologies.ts';

export interface Evidence {
  kind: 'dependency' | 'runtime' | 'image' | 'file';
  file: string;
  line: number;
  /** The manifest entry, the image or the path. */
  text: string;
}

/** A file that is evidence by its name alone has no line to quote. */
export function citeEvidence({ kind, file, line, text }: Evidence): string {
  return kind === 'file' ? file : `${file}:${line}: ${text}`;
}

export interface TechnologyInUse {
  technology: Technology;
  /** The version of its own package, runtime or image. A driver's version is not the database's. */
  version?: string;
  evidence: Evidence[];
}

type Sighting = [technology: Technology, evidence: Evidence, version?: string];

const CONTAINER_FILE = /(^|\/)((docker-)?compose[^/]*\.ya?ml|[^/]*(Docker|Container)file[^/]*)$/;
const IMAGE = /^[ \t]*(?:FROM(?: +--\S+)*|image:) +["']?([\w./-]+)(?::([\w.-]+))?/gm;
/** Java's packages have such names too. */
const EXAMPLE = /(?<!\bsrc\/main\/.*)(^|\/)(examples?|samples?|demos?)\//;

function imagesIn(file: string, text: string): Sighting[] {
  const lines = new Lines(text);
  return [...text.matchAll(IMAGE)].flatMap(({ 1: image = '', 2: tag, index }) => {
    const evidence: Evidence = {
      kind: 'image',
      file,
      line: lines.position(index).line,
      text: tag ? `${image}:${tag}` : image,
    };
    return allTechnologies()
      .filter(({ images }) => images.some((name) => `/${image}`.endsWith(`/${name}`)))
      .map((technology): Sighting => [technology, evidence, /^v?(\d[\d.]*)/.exec(tag ?? '')?.[1]]);
  });
}

/** The first file of each kind is evidence enough. */
function tellingFiles(files: readonly string[]): Sighting[] {
  return allTechnologies().flatMap((technology): Sighting[] => {
    if (technology.files.length === 0) return [];
    const file = files.find(pathMatcher(technology.files.map((glob) => `**/${glob}`)));
    return file ? [[technology, { kind: 'file', file, line: 1, text: file }]] : [];
  });
}

/** The known technologies that the project's manifests, container files and config files show, in the table's order. */
export async function technologiesInUse(
  scope: Omit<Scope, 'files'>,
  paths?: readonly string[],
): Promise<{ technologies: TechnologyInUse[]; skipped: Skipped[] }> {
  const all = paths ?? [...(await projectFiles(scope)).files];
  const own = all.filter((path) => !EXAMPLE.test(path) && !isTestData(path) && !isGenerated(path, ''));
  // A project without a manifest of its own may be nothing but examples.
  const files = own.some(isManifest) ? own : all;
  const { dependencies, runtimes, skipped } = await loadManifests(scope, files);

  const declared = [...runtimes, ...dependencies.filter(({ group }) => group !== 'indirect')].flatMap((entry) => {
    const { name, version, file, line } = entry;
    const kind = entry.group === 'runtime' ? 'runtime' : 'dependency';
    const evidence: Evidence = { kind, file, line, text: `${name} ${version}`.trim() };
    const technologies =
      kind === 'runtime' ? [technologyNamed(name === 'node' ? 'Node.js' : name) ?? []].flat() : technologiesOf(entry);
    return technologies.map((technology): Sighting => {
      const isOwnVersion =
        kind === 'runtime' || (technology.images.length === 0 && technologyNamed(name) === technology);
      return [technology, evidence, isOwnVersion ? version : undefined];
    });
  });
  const images = files
    .filter((path) => CONTAINER_FILE.test(path))
    .flatMap((path) => {
      try {
        return imagesIn(path, readInScope({ ...scope, files: [] }, path).text);
      } catch (error) {
        skipped.push(skip(path, error));
        return [];
      }
    });

  const sightings = [...declared, ...images, ...tellingFiles(files)];
  const technologies = allTechnologies().flatMap((technology) => {
    const seen = sightings.filter(([sighted]) => sighted === technology);
    const version = seen.map(([, , version]) => version).find((version) => /\d/.test(version ?? ''));
    return seen.length > 0 ? { technology, version, evidence: seen.map(([, evidence]) => evidence) } : [];
  });
  return { technologies, skipped };
}
