import * as z from 'zod';
import { conform, isRecord, refuseNewerVersion } from './documents/document.ts';
import { parseYaml } from './documents/yaml.ts';
import { severitySchema } from './finding.ts';
import { perFile, type TextFile } from './workspace/text-file.ts';
import type { Workspace } from './workspace/workspace.ts';

const CONFIG_VERSION = 1;
export const CONFIG_PATHS = ['.bylaw/config.yaml', '.bylaw/config.yml'];

/** Accepts one value where a list is expected. */
export function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(item));
}

const globs = oneOrMany(z.string().min(1));
const level = z.preprocess(
  (value) => (value === false ? 'off' : String(value).trim().toLowerCase().replace(/[\s_]/g, '-')),
  z.enum([...severitySchema.options, 'off']),
);
const ruleLevels = z.record(z.string(), level);

/** The project is untrusted, so nothing here may grant a permission, name a host or raise a limit. */
const configSchema = z.strictObject({
  version: z.coerce.number().optional(),
  exclude: globs.default([]),
  /** Folders of nested projects whose own rules a review from here applies. */
  projects: globs.default([]),
  /** Further documents to read as instruction files. */
  instructions: globs.default([]),
  rules: ruleLevels.default({}),
  overrides: z.array(z.strictObject({ in: globs, rules: ruleLevels })).default([]),
});

export type Config = z.output<typeof configSchema>;

const DEFAULTS = configSchema.parse({});

/** A key whose entries have all been commented out is the same as no key. */
function withoutEmptyKeys(value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== null)) : value;
}

export const parseConfig = perFile(({ text, path }: TextFile): Config => {
  const document = parseYaml(text, path);
  refuseNewerVersion(document, CONFIG_VERSION);
  return conform(
    { ...document, value: withoutEmptyKeys(document.value ?? {}) },
    configSchema,
    'See docs/configuration.md for the settings.',
  );
});

export function loadConfig(workspace: Workspace): Config {
  const file = CONFIG_PATHS.map((path) => workspace.readIfPresent(path)).find(Boolean);
  return file ? parseConfig(file) : DEFAULTS;
}
