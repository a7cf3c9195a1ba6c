import * as z from 'zod';
import { proposePatterns } from '../../features/secrets/propose-patterns.ts';
import {
  loadSecretSettings,
  patternSchema,
  regexSchema,
  SETTINGS_PATH,
  saveSecretSettings,
  unnamedPattern,
} from '../../features/secrets/settings.ts';
import { defineTool } from '../tool.ts';

const listed = z.object({ name: z.string(), pattern: z.string() });

export const configureCustomPatterns = defineTool({
  name: 'configure_custom_patterns',
  title: "Teach the scanner the team's secrets",
  description: `Save patterns for the project's own kinds of secret in ${SETTINGS_PATH}: those that you give, and those that its tokens suggest. Reviews, masking and pushes then use them.`,
  input: {
    patterns: z.array(patternSchema).default([]).describe('Each a name and a regular expression.'),
    dryRun: z.boolean().default(false).describe('Only propose.'),
  },
  unlisted: { existingPatterns: z.array(regexSchema).default([]) },
  output: {
    proposed: z.array(listed.extend({ evidence: z.array(z.string()) })),
    patterns: z.array(listed).describe('All that are saved.'),
    path: z.string(),
  },
  effects: ['write'],
  effectsOf: ({ dryRun }) => (dryRun ? [] : ['write']),
  async run({ patterns, existingPatterns, dryRun }, call) {
    const { workspace } = call;
    const given = [...patterns, ...existingPatterns.map(unnamedPattern)];
    const names = new Set([...loadSecretSettings(workspace).patterns, ...given].map(({ name }) => name));
    const proposed = (await proposePatterns(workspace, call)).filter(({ name }) => !names.has(name));
    if (!dryRun)
      await saveSecretSettings(workspace, {
        patterns: [...given, ...proposed.map(({ evidence: _, ...rest }) => rest)],
      });
    return { proposed, patterns: loadSecretSettings(workspace).patterns, path: SETTINGS_PATH };
  },
});
