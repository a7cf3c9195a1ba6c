import { applyEdits, Lines } from '../../src/core/syntax/lines.ts';
import { parsedFile } from '../../src/languages/parse.ts';
import { analysePython } from '../../src/languages/python/analyse.ts';
import { ruleTable } from '../../src/languages/rule-table.ts';

/** Analyses Python in this process. Each detection has its severity filled in. */
export function reviewPython(text, { isPasted = true, ...settings } = {}) {
  const report = analysePython(parsedFile({ path: 'sample.py', language: 'python', text, isPasted }), {
    ignore: [],
    builtins: [],
    role: 'module',
    ...settings,
  });
  const detections = report.detections.map((detection) => ({
    ...detection,
    severity: detection.severity ?? ruleTable('python').get(detection.rule).severity,
  }));
  return { ...report, detections, serious: detections.filter(({ severity }) => severity !== 'nice-to-have') };
}

export function withFix(text, { fix }) {
  return applyEdits(new Lines(text), fix.edits);
}
