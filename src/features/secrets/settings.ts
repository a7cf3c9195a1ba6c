import { uniqBy } from 'es-toolkit';
import { Document } from 'yaml';
import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import { compileRegex } from '../../core/regex.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { MASKING_STRATEGIES, type MaskingStrategy } from './mask.ts';

export const SETTINGS_PATH = '.bylaw/secrets.yaml';
const SETTINGS_VERSION = 1;

export const regexSchema = z
  .string()
  .min(1)
  .check((context) => {
    try {
      compileRegex(context.value);
    } catch (error) {
      context.issues.push({
        code: 'custom',
        input: context.value,
        message: error instanceof Error ? error.message : '',
      });
    }
  });

export const patternSchema = z.strictObject({
  name: z.string().regex(/^[\w-]{1,60}$/, 'expected up to 60 ASCII letters, digits, "-" and "_"'),
  pattern: regexSchema,
});
export type Pattern = z.output<typeof patternSchema>;

const settingsSchema = z.strictObject({
  version: z.coerce.number().optional(),
  patterns: z.preprocess((patterns) => patterns ?? [], z.array(patternSchema)),
  masking: z
    .strictObject({ enabled: z.boolean().default(false), strategy: z.enum(MASKING_STRATEGIES).default('full') })
    .prefault({}),
});

export type SecretSettings = z.output<typeof settingsSchema>;

const DEFAULTS = settingsSchema.parse({});

const parseSettings = perFile(({ text, path }: TextFile): SecretSettings => {
  const document = parseYaml(text, path);
  refuseNewerVersion(document, SETTINGS_VERSION);
  return conform({ ...document, value: document.value ?? {} }, settingsSchema, 'See docs/secrets.md for the settings.');
});

export function loadSecretSettings(workspace: Workspace): SecretSettings {
  const file = workspace.readIfPresent(SETTINGS_PATH);
  return file ? parseSettings(file) : DEFAULTS;
}

export function unnamedPattern(pattern: string): Pattern {
  return { name: 'custom', pattern };
}

function editable(file: TextFile | undefined): Document {
  const parsed = file && parseYaml(file.text, file.path);
  return parsed?.value ? parsed.tree : new Document({ version: SETTINGS_VERSION });
}

/** Adds the patterns that are new and sets the masking, leaving the rest of the file as it is. */
export async function saveSecretSettings(
  workspace: Workspace,
  { patterns = [], masking }: Partial<Pick<SecretSettings, 'patterns' | 'masking'>>,
): Promise<void> {
  await workspace.update(SETTINGS_PATH, (current) => {
    const saved = current ? parseSettings(current).patterns : [];
    const known = new Set(saved.map(({ pattern }) => pattern));
    const added = uniqBy(patterns, ({ pattern }) => pattern).filter(({ pattern }) => !known.has(pattern));
    if (added.length === 0 && !masking) return undefined;
    const tree = editable(current);
    if (added.length > 0 && saved.length === 0) tree.set('patterns', tree.createNode([]));
    for (const pattern of added) tree.addIn(['patterns'], tree.createNode(pattern));
    for (const [key, value] of Object.entries(masking ?? {})) tree.setIn(['masking', key], value);
    return tree.toString({ lineWidth: 0 });
  });
}

/** The masking that whoever started Bylaw turned on, which neither the project nor a tool call can change. */
export function operatorMasking(): MaskingStrategy | undefined {
  const setting = process.env.BYLAW_MASK_OUTPUT?.trim().toLowerCase() ?? '';
  if (['', '0', 'false', 'off'].includes(setting)) return undefined;
  const strategy = ['1', 'true', 'on'].includes(setting) ? 'full' : MASKING_STRATEGIES.find((name) => name === setting);
  if (strategy) return strategy;
  throw new BylawError('invalid_argument', `BYLAW_MASK_OUTPUT cannot be "${setting}".`, [
    `Set it to one of ${MASKING_STRATEGIES.join(', ')}, or unset it.`,
  ]);
}
