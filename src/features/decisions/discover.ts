import { existsSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import type { Control } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import { markupOf } from '../../core/documents/prose.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { listShownFiles, type ProjectFiles, projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { nameOf } from './read/file-name.ts';

export interface Candidate {
  path: string;
  /** The file lies outside any folder of records, so its text must show that it is one. */
  isStray: boolean;
  /** Its absolute path, once that is known to pass through no link. A new link makes a new listing, and new candidates. */
  direct?: string;
}

const RECORD_FOLDER =
  /(^|[-_. ])(m?adrs?|decisions|decision[-_ ]?(records?|logs?)|architectur(e|al)[-_ ]?decision|décisions|entscheidungen|decisiones|decis[oõ]es)$|^adrs?[-_ ]|^decision$/i;
/** Records below such a folder are test data, samples, old copies or other people's. */
export const FOREIGN_FOLDER =
  /^(_*(tests?|fixtures?|mocks|snapshots)_*|.*[-_](tests|fixtures)|test[-_]?(data|cases|resources)|vendor(ed)?|third[-_]?party|site-packages|examples?|samples?|templates?|versioned_docs|\{\{.*)$/i;

const SETTINGS = /(^|\/)\.(adr-dir|log4brains\.ya?ml)$/;

function log4brainsFolders(settings: unknown): unknown[] {
  const project = isRecord(settings) && isRecord(settings.project) ? settings.project : {};
  return [project, project.packages].flat().map((entry) => isRecord(entry) && entry.adrFolder);
}

/** The folders that an `.adr-dir` or a `.log4brains.yml` names. */
export function declaredFolders(workspace: Workspace, path: string, control: Control): string[] {
  try {
    const text = workspace.readIfPresent(path)?.text ?? '';
    const folders = path.endsWith('.adr-dir') ? [text.trim()] : log4brainsFolders(parseYaml(text, path).value);
    return folders.flatMap((folder) =>
      typeof folder === 'string' && folder
        ? workspace.name(workspace.locate(posix.join(posix.dirname(path), folder.replaceAll('\\', '/'))))
        : [],
    );
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    control.warn?.(`${path} was not used: ${error.message}`);
    return [];
  }
}

type Place = 'records' | 'foreign' | 'ordinary';

/** Tells what kind of folder each is. It is asked for every document, so it remembers. */
function placeFinder(workspace: Workspace, declared: ReadonlySet<string>): (folder: string) => Place {
  const places = new Map<string, Place>([['.', 'ordinary']]);
  const judge = (folder: string): Place => {
    const name = posix.basename(folder);
    if (declared.has(folder)) return 'records';
    const outer = placeOf(posix.dirname(folder));
    if (outer === 'foreign' || existsSync(join(workspace.root, folder, '.bylaw'))) return 'foreign';
    if (outer === 'records') return outer;
    if (FOREIGN_FOLDER.test(name)) return 'foreign';
    return RECORD_FOLDER.test(name) ? 'records' : 'ordinary';
  };
  const placeOf = (folder: string): Place => {
    const place = places.get(folder) ?? judge(folder);
    places.set(folder, place);
    return place;
  };
  return placeOf;
}

function sift(workspace: Workspace, files: readonly string[], declared: ReadonlySet<string>): Candidate[] {
  const placeOf = placeFinder(workspace, declared);
  const isRecordRoot = declared.has('.') || RECORD_FOLDER.test(basename(workspace.root));
  return files.filter(markupOf).flatMap((path) => {
    const folder = posix.dirname(path);
    const place = placeOf(folder);
    if (place !== 'ordinary') return place === 'records' ? { path, isStray: false } : [];
    const { key, prefix, number } = nameOf(path);
    if (key && (/adr/i.test(prefix) || (isRecordRoot && folder === '.'))) return { path, isStray: false };
    return number !== null || isRecordRoot || /architecture/i.test(folder) ? { path, isStray: true } : [];
  });
}

interface Survey {
  settings: string[];
  /** The folders that the settings declared when the candidates were found. */
  declared?: string;
  candidates: Candidate[];
}

const surveys = new WeakMap<ProjectFiles, Survey>();

/** The documents of the whole project that may be its decision records, saved or not. */
export async function findCandidates(
  workspace: Workspace,
  control: Control,
  unsaved: Scope['unsaved'],
): Promise<Candidate[]> {
  const documents = [...(unsaved?.keys() ?? [])].filter((path) => markupOf(path) && !posix.isAbsolute(path));
  const project = await projectFiles({ workspace, signal: control.signal, warn: control.warn, files: documents });
  const placeOf = placeFinder(workspace, new Set());
  const isSettings = (path: string): boolean => SETTINGS.test(path) && placeOf(posix.dirname(path)) !== 'foreign';
  const survey = surveys.get(project) ?? { settings: [...project.files].filter(isSettings), candidates: [] };
  surveys.set(project, survey);
  const declared = survey.settings.flatMap((path) => declaredFolders(workspace, path, control));
  if (survey.declared !== declared.join('\0')) {
    survey.candidates = sift(workspace, [...project.files], new Set(declared));
    survey.declared = declared.join('\0');
  }
  return survey.candidates;
}

/** The documents in one folder, all of which may be records. */
export async function candidatesIn(workspace: Workspace, folder: string, control: Control): Promise<Candidate[]> {
  return (await listShownFiles(workspace, folder, control)).filter(markupOf).map((path) => ({ path, isStray: false }));
}
