import { modelStatusSchema, probeModel } from '../../core/model/probe.ts';
import { defineTool } from '../tool.ts';

export const checkAiExecutionStatus = defineTool({
  name: 'check_ai_execution_status',
  title: 'Check the model',
  description:
    'Put a tiny question to the configured AI model (Ollama or OpenAI-compatible), and report whether it answered, or why not.',
  input: {},
  output: modelStatusSchema.shape,
  run: (_args, call) => probeModel(call.signal),
});
