import { posix } from 'node:path';
import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { type Document, entriesAt } from '../../../core/documents/document.ts';
import { parseYaml } from '../../../core/documents/yaml.ts';
import { skip } from '../../../core/scope.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { perFile, type TextFile } from '../../../core/workspace/text-file.ts';
import type { Place } from '../place.ts';
import type { Survey } from '../survey.ts';
import { type GROUPS, settings } from './settings.ts';

/** A container, CI or infrastructure file. */
export interface SetupFile {
  group: (typeof GROUPS)[number];
  kind: string;
  path: string;
  /** Without comments. */
  lines: string[];
  /** For Compose and GitHub Actions. */
  document?: Document;
}

export const setupFileSchema = z.object({
  file: z.string(),
  kind: z.string(),
  images: z.array(z.string()).optional(),
  services: z.array(z.string()).optional(),
  jobs: z.array(z.string()).optional(),
});

const kinds = lazy(() =>
  settings().files.map(({ globs, holds, ...kind }) => ({
    ...kind,
    matches: pathMatcher(globs.map((glob) => `**/${glob}`)),
    holds: new RegExp(holds, 'm'),
  })),
);

export const uncommentedLines = perFile(({ text }: TextFile) =>
  toLf(text)
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '')),
);

const yamlOf = perFile(({ text, path }: TextFile) => parseYaml(text, path));

function documentOf(file: TextFile, kind: string, { scope }: Survey): Document | undefined {
  try {
    return kind === 'Compose' || kind === 'GitHub Actions' ? yamlOf(file) : undefined;
  } catch (error) {
    scope.warn?.(skip(file.path, error).reason);
    return undefined;
  }
}

export function findSetupFiles(survey: Survey): SetupFile[] {
  const isCode = new Set(survey.sources.map(({ path }) => path));
  return survey.files.flatMap((path) => {
    if (isCode.has(path) || posix.extname(path) === '.md') return [];
    const candidates = kinds().filter(({ matches }) => matches(path));
    const file = candidates.length > 0 ? survey.read(path) : undefined;
    const found = file && candidates.find(({ holds }) => holds.test(file.text));
    if (!file || !found) return [];
    const { group, kind } = found;
    return { group, kind, path, lines: uncommentedLines(file), document: documentOf(file, kind, survey) };
  });
}

/** The images that a file names, with the defaults of its variables filled in. Its own build stages are none. */
export function imagesOf({ kind, path, lines }: SetupFile): (Place & { image: string })[] {
  const defaults = new Map<string, string>();
  const stages = new Set(['scratch']);
  const fill = (whole: string, name?: string, fallback?: string, bare?: string): string =>
    defaults.get(name ?? bare ?? '') ?? fallback ?? whole;
  return lines.flatMap((text, index) => {
    const [, name, value] = /^\s*ARG\s+(\w+)=["']?([\w./:-]+)/i.exec(text) ?? [];
    if (name && value) defaults.set(name, value);
    const shape =
      kind === 'Dockerfile'
        ? /^\s*FROM(?:\s+--\S+)*\s+(\S{1,300})(?:\s+AS\s+(\S+))?/i
        : /^[\s-]*(?:image|container):\s+["']?([^\s"']{1,300})["']?\s*$/;
    const [, written, stage] = shape.exec(text) ?? [];
    const isImage = written && !stages.has(written.toLowerCase());
    if (stage) stages.add(stage.toLowerCase());
    return isImage
      ? { file: path, line: index + 1, image: written.replace(/\$\{(\w+)(?::?-([^}]*))?\}|\$(\w+)/g, fill) }
      : [];
  });
}

export function describeSetupFile(file: SetupFile): z.output<typeof setupFileSchema> {
  const keys = (key: string): string[] => entriesAt(file.document?.value, [key]).map(([name]) => name);
  const lists = {
    images: [...new Set(imagesOf(file).map(({ image }) => image))],
    services: keys('services'),
    jobs: keys('jobs'),
  };
  return {
    file: file.path,
    kind: file.kind,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
}
