import * as z from 'zod';
import { diagnose } from '../../features/delivery/failures/diagnose.ts';
import { diagnosisSchema } from '../../features/delivery/failures/diagnosis.ts';
import { defineTool } from '../tool.ts';

const failureDetails = z.object({
  errorMessage: z.string().default(''),
  stackTrace: z.string().default(''),
  logOutput: z.string().default('').describe('The whole output, as it was printed.'),
  affectedFiles: z.array(z.string()).default([]),
});

export const troubleshootGuidedWorkflow = defineTool({
  name: 'troubleshoot_guided_workflow',
  title: 'Troubleshoot a failure',
  description:
    "Debug an error from its traceback, stack trace or log (Python, Node, Go, Rust, gcc, sanitizers, test runners). Gives the project's frames with their code, recent commits, findings, memories and a test plan.",
  input: {
    operation: z
      .enum(['analyze_failure', 'generate_test_plan', 'full_workflow'])
      .default('full_workflow')
      .describe('Each gives the whole result.'),
    failure: z.object({ failureDetails }),
  },
  unlisted: { enableMemoryIntegration: z.boolean().default(true) },
  ignored: [
    'adrDirectory',
    'todoPath',
    'enablePatternRecognition',
    'enableAdrSuggestion',
    'enableResearchGeneration',
    'conversationContext',
  ],
  output: diagnosisSchema.shape,
  async run({ failure, enableMemoryIntegration }, call) {
    const { errorMessage, stackTrace, logOutput, affectedFiles } = failure.failureDetails;
    // A Python traceback ends with its error and a Node one starts with it, so a missing message goes where it belongs.
    const message = `${stackTrace}${logOutput}`.includes(errorMessage) ? '' : errorMessage;
    const trace = /^\s*File "/m.test(stackTrace) ? [stackTrace, message] : [message, stackTrace];
    const log = [logOutput, ...trace].filter(Boolean).join('\n');
    const diagnosis = await diagnose(call.workspace, log, affectedFiles, call);
    return enableMemoryIntegration ? diagnosis : { ...diagnosis, memories: [] };
  },
});
