import * as z from 'zod';
import { projectScanner } from '../../features/secrets/project-scanner.ts';
import { regexSchema, unnamedPattern } from '../../features/secrets/settings.ts';
import { defineTool } from '../tool.ts';
import { detectedItemSchema, detectedItems } from './detected-items.ts';

export const analyzeContentSecurity = defineTool({
  name: 'analyze_content_security',
  title: 'Find secrets in text',
  description:
    'Scan text for secrets: API keys, tokens, private keys, passwords and other credentials. Gives the type and place of each, never its value.',
  input: {
    content: z.string(),
    userDefinedPatterns: z.array(regexSchema).default([]).describe('Regular expressions for more kinds of secret.'),
  },
  ignored: ['contentType', 'enableMemoryIntegration', 'knowledgeEnhancement', 'enhancedMode'],
  output: { detectedItems: z.array(detectedItemSchema) },
  paged: 'detectedItems',
  async run({ content, userDefinedPatterns }, call) {
    const scan = projectScanner(call.workspace, call, userDefinedPatterns.map(unnamedPattern));
    return { detectedItems: detectedItems(content, await scan(content)) };
  },
});
