import * as z from 'zod';
import { projectScanner } from '../../features/secrets/project-scanner.ts';
import { regexSchema, unnamedPattern } from '../../features/secrets/settings.ts';
import { codeOf } from '../code-argument.ts';
import { defineTool } from '../tool.ts';
import { detectedItemSchema, detectedItems } from './detected-items.ts';

export const analyzeContentSecurity = defineTool({
  name: 'analyze_content_security',
  title: 'Find secrets in text',
  description:
    'Scan text for secrets: API keys, tokens, private keys, passwords and other credentials. Gives the type and place of each, never its value.',
  input: {
    content: z.string().optional(),
    filePath: z.string().optional().describe('A file to scan, in place of content.'),
    userDefinedPatterns: z.array(regexSchema).default([]).describe('Regular expressions for more kinds of secret.'),
  },
  ignored: ['contentType', 'enableMemoryIntegration', 'knowledgeEnhancement', 'enhancedMode'],
  paths: ['filePath'],
  output: { detectedItems: z.array(detectedItemSchema) },
  paged: 'detectedItems',
  async run({ content: code, filePath, userDefinedPatterns }, call) {
    const content = codeOf(call.workspace, { code, filePath }, 'content');
    const scan = projectScanner(call.workspace, call, userDefinedPatterns.map(unnamedPattern));
    return { detectedItems: detectedItems(content, await scan(content)) };
  },
});
