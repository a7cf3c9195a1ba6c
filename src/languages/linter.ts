import type { Range } from '../core/syntax/lines.ts';
import type { TextFile } from '../core/workspace/text-file.ts';
import type { FactReader } from './facts/reader.ts';
import type { Source } from './language.ts';

export interface LintReport {
  hits: (Range & { check: string; message: string })[];
  /** The file does not parse, so no check ran. */
  syntaxErrorLine?: number;
}

/** The linter that Bylaw bundles for a language, for the checks that a team asks for by name. */
export interface Linter {
  /** Why a name is no check that can run here. */
  faultIn(name: string, facts: FactReader): Promise<string | undefined>;
  lint(facts: FactReader, file: TextFile, source: Source, names: string[]): Promise<LintReport>;
  /** Whether a name that a team wrote selects a check, as `ANN` does `ANN001`. */
  selects(name: string, check: string): boolean;
}
