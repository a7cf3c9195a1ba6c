import { Lines } from '../../../core/syntax/lines.ts';
import type { FileReport } from '../reviewer.ts';
import type { PythonSource } from './job.ts';
import { ruffDetections } from './ruff/detections.ts';

export function analysePython(source: PythonSource): FileReport {
  const detections = ruffDetections(source, new Lines(source.text)).map(({ code: _code, ...detection }) => detection);
  return { detections, goodPatterns: [], context: /\bfastapi\b/.test(source.text) ? 'fastapi' : 'general' };
}
