import * as z from 'zod';
import { analyseCode, analysisShape } from '../../features/workbench/analyse.ts';
import { defineTool } from '../tool.ts';

export const analyzeCode = defineTool({
  name: 'analyze_code',
  title: 'Analyse code',
  description:
    "Outline a file or a piece of code: its classes and functions, each function's complexity, its imports, and the files that import it.",
  input: {
    path: z.string().optional(),
    code: z.string().optional().describe("With a path too, it stands in for that file's text."),
    language: z.string().optional(),
  },
  aliases: { filePath: 'path' },
  paths: ['path'],
  output: analysisShape,
  run: (source, call) => analyseCode(call.workspace, source, call),
});
