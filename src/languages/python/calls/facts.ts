import type { Detection } from '../../reviewer.ts';
import type { Definition } from './definition.ts';
import type { Answer, Question } from './questions.ts';

/** What the qualified names of a file's own definitions start with. */
export const LOCAL = '__module__.';

/** A detection that holds only if another file answers its question with a yes. */
export interface OpenDetection {
  detection: Detection;
  question: Question;
}

export type Definitions = [name: string, definition: Definition][];

export interface PythonFacts {
  /** Given if the file was parsed anyway. Otherwise `definitionsFact` has them, for the few files that are asked. */
  definitions?: Definitions;
  open: OpenDetection[];
}

export function answered(detection: Detection, answer: Answer): Detection[] {
  if (typeof answer === 'string') return [{ ...detection, issue: detection.issue.replace('{}', answer) }];
  return answer ? [detection] : [];
}
