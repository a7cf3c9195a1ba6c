import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Edge } from './graph.ts';

/** Where imports led in earlier requests. That holds while the project has the same files and the same configs. */
export interface KnownEdges {
  edges: WeakMap<TextFile, readonly Edge[]>;
  /** The hash of each config that a resolver asked for. */
  configs: Map<string, string>;
  isUsed?: boolean;
}

const known = new WeakMap<ProjectFiles, KnownEdges>();

/** Use it before the next `await`: a request that sees other configs may add to it. */
export function knownEdges(project: ProjectFiles, hashOf: (path: string) => string): KnownEdges {
  const earlier = known.get(project);
  if (earlier && [...earlier.configs].every(([path, hash]) => hashOf(path) === hash)) return earlier;
  const fresh: KnownEdges = { edges: new WeakMap(), configs: new Map() };
  known.set(project, fresh);
  return fresh;
}
