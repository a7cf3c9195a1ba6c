import type { ProjectFiles } from '../../../core/workspace/project-files.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Rule } from '../../rules/schema.ts';

/** One contract or rule of another tool: the rules that say the same, or why there are none. */
export interface Converted {
  name: string;
  rules?: Rule[];
  unsupported?: string;
}

/** Reads another tool's contracts from its config. Nothing, if the file holds none. */
export interface Converter {
  tool: string;
  /** Where the tool keeps its config. */
  files: string[];
  /** A word that such a file has if it holds contracts. */
  sign: string;
  convert(file: TextFile, project: ProjectFiles, workspace: Workspace): Converted[] | undefined;
}

/** A contract that cannot be converted. It ends the work on that contract alone. */
export class Unsupported extends Error {}

export function converted(name: string, convert: () => Rule[]): Converted {
  try {
    return { name, rules: convert() };
  } catch (error) {
    if (error instanceof Unsupported) return { name, unsupported: error.message };
    throw error;
  }
}

/** Where a dotted Python module lies, without an extension. Nothing, if it is not the project's. */
export function pythonPath(module: string, { files, folders }: ProjectFiles, roots = ['', 'src/']): string | undefined {
  const path = module.replaceAll('.', '/');
  const [top = ''] = path.split('/');
  const nested = [...files]
    .find((file) => file.endsWith(`/${top}/__init__.py`))
    ?.slice(0, -`${top}/__init__.py`.length);
  const root = roots.find((each) => folders.has(each + top) || files.has(`${each + top}.py`)) ?? nested;
  return root === undefined ? undefined : root + path;
}

/** A module as a glob that `in` takes: its file, or its folder. */
export function pythonGlob(path: string, { files }: ProjectFiles): string {
  return files.has(`${path}.py`) ? `${path}.py` : path.endsWith('/**') ? path : `${path}/**`;
}
