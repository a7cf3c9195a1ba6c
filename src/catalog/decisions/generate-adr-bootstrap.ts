import * as z from 'zod';
import { bootstrapDecisions } from '../../features/proposals/bootstrap.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

const paths = z.array(z.string());

export const generateAdrBootstrap = defineTool({
  name: 'generate_adr_bootstrap',
  title: 'Start keeping decision records',
  description:
    'Set a project up for ADRs: the folder, a first record, a setup script, and a script that validates the records and the code. Overwrites nothing.',
  input: {
    scriptType: z.enum(['bootstrap', 'validate', 'both']).default('both'),
    adrDirectory,
    outputPath: z.string().default('.').describe('The folder for the scripts.'),
  },
  ignored: ['includeTests', 'includeDeployment', 'customValidations', 'conversationContext'],
  paths: ['adrDirectory', 'outputPath'],
  output: {
    adrDirectory: z.string(),
    created: paths,
    kept: paths.describe('Files that were there already.'),
    scripts: paths,
  },
  effects: ['write'],
  run: ({ adrDirectory: directory, ...args }, call) =>
    bootstrapDecisions(call.workspace, { ...call, ...args, directory }),
});
