import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { MASKING_STRATEGIES } from '../../features/secrets/mask.ts';
import {
  loadSecretSettings,
  operatorMasking,
  regexSchema,
  saveSecretSettings,
  unnamedPattern,
} from '../../features/secrets/settings.ts';
import { defineTool } from '../tool.ts';

const input = {
  action: z.enum(['get', 'set', 'reset']).optional().describe('Default: set if a setting is given, else get.'),
  enabled: z.boolean().optional(),
  strategy: z.enum(MASKING_STRATEGIES).optional(),
  customPatterns: z.array(regexSchema).optional().describe('Regular expressions to add to the secret patterns.'),
};

function actionOf({ action, enabled, strategy, customPatterns }: z.output<z.ZodObject<typeof input>>): string {
  return action ?? ((enabled ?? strategy ?? customPatterns) === undefined ? 'get' : 'set');
}

export const configureOutputMasking = defineTool({
  name: 'configure_output_masking',
  title: 'Mask secrets in results',
  description: 'Show, set or reset the masking of secrets in every result, resource and prompt of this project.',
  input,
  output: {
    enabled: z.boolean(),
    strategy: z.enum(MASKING_STRATEGIES),
    customPatterns: z.array(z.string()),
    locked: z.boolean().describe('The operator turned masking on, so no call can weaken it.'),
  },
  effects: ['write'],
  effectsOf: (args) => (actionOf(args) === 'get' ? [] : ['write']),
  async run(args, { workspace }) {
    const action = actionOf(args);
    const required = operatorMasking();
    if (action !== 'get') {
      const wanted = action === 'reset' ? ({ enabled: false, strategy: 'full' } as const) : args;
      if (required && (wanted.enabled === false || (wanted.strategy ?? required) !== required)) {
        throw new BylawError('permission_denied', `BYLAW_MASK_OUTPUT fixes masking at "${required}".`, [
          'Ask the person who started Bylaw to change that variable.',
        ]);
      }
      const saved = loadSecretSettings(workspace).masking;
      await saveSecretSettings(workspace, {
        masking: { enabled: wanted.enabled ?? saved.enabled, strategy: wanted.strategy ?? saved.strategy },
        patterns: args.customPatterns?.map(unnamedPattern),
      });
    }
    const { masking, patterns } = loadSecretSettings(workspace);
    return {
      enabled: required !== undefined || masking.enabled,
      strategy: required ?? masking.strategy,
      customPatterns: patterns.map(({ pattern }) => pattern),
      locked: required !== undefined,
    };
  },
});
