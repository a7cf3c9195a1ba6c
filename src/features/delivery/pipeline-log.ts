import * as z from 'zod';
import { logLines, withoutPrefix } from './failures/failure.ts';

export const stageSchema = z.object({
  name: z.string(),
  status: z
    .enum(['passed', 'failed', 'skipped', 'unknown'])
    .describe('A stage has passed if another began after it without an error.'),
  logLine: z.int(),
  errors: z.array(z.string()),
});

export type Stage = z.output<typeof stageSchema>;

/** How a stage starts in the logs of GitHub Actions, GitLab CI, Jenkins, Azure Pipelines and Docker. */
const STAGE_START = [
  /^##\[group\]Run (.+)/,
  /section_start:\d+:([\w.-]+)/,
  /^\[Pipeline\] \{ \((.+)\)$/,
  /^##\[section\]Starting: (.+)/,
  /^#\d+ \[[\w -]*\d+\/\d+\] (.+)/,
];
/** What `gh run view --log` puts before each line: the job and the step. */
const NAMED_STEP = /^([^\t]+)\t([^\t]+)\t\ufeff?\d{4}-/;
const ERROR =
  /^(?:##\[error\]|::error\b|ERROR: |FATAL: |#\d+ ERROR|npm (?:ERR!|error) code|make(?:\[\d+\])?: \*\*\*|Error: Process completed with|FAILED )/;
const SUCCESS = /^(?:Job succeeded|Finished: SUCCESS|Cleaning up orphan processes|##\[section\]Finishing: )/;
const SKIPPED = /^Stage ".+" skipped due to/;
/** GitLab and Jenkins tell of a failure at the very end, after the stages that tidy up. */
const VERDICT = /^ERROR: (?:Job failed|script returned exit code)|^Finished: FAILURE/;
const TIDIES_UP = /^(?:after_script|cleanup_|upload_artifacts|archive_cache|Declarative: Post)/;
const MOST_ERRORS = 5;

function stageNameIn(raw: string, text: string): string | undefined {
  const [, job, step] = NAMED_STEP.exec(raw) ?? [];
  if (step && step !== 'UNKNOWN STEP') return `${job} / ${step}`;
  return STAGE_START.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
}

function noteLine(stages: Stage[], text: string, logLine: number): void {
  const current = stages.at(-1);
  if (current && SKIPPED.test(text)) current.status = 'skipped';
  if (current?.status === 'unknown' && SUCCESS.test(text)) current.status = 'passed';
  if (!ERROR.test(text) && !VERDICT.test(text)) return;
  const didWork = ({ name, status }: Stage): boolean => status !== 'skipped' && !TIDIES_UP.test(name);
  const stage = (VERDICT.test(text) ? stages.findLast(didWork) : current) ?? {
    name: 'log',
    status: 'failed',
    logLine,
    errors: [],
  };
  if (stages.length === 0) stages.push(stage);
  stage.status = 'failed';
  if (stage.errors.length < MOST_ERRORS) stage.errors.push(text.replace('##[error]', ''));
}

export function pipelineStages(log: string): Stage[] {
  const stages: Stage[] = [];
  for (const [index, raw] of logLines(log).entries()) {
    const text = withoutPrefix(raw).replace(/^section_end:\d+:[\w.-]+\r?/, '');
    const name = stageNameIn(raw, text);
    const previous = stages.at(-1);
    if (name && name !== previous?.name) {
      if (previous?.status === 'unknown') previous.status = 'passed';
      stages.push({ name, status: 'unknown', logLine: index + 1, errors: [] });
    }
    noteLine(stages, text, index + 1);
  }
  return stages;
}
