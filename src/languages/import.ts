import type { Job } from '../core/jobs/job.ts';
import type { Range } from '../core/syntax/lines.ts';

/** An import as it is written. Its range is the whole statement or call. */
export interface Import extends Range {
  /** `./order.js`, `..models`, `com.shop.Order`, or `<stdio.h>` with its brackets. */
  specifier: string;
  /** What Python's `from X import ...` takes, each of which may be a submodule. */
  names?: string[];
  typeOnly?: true;
}

export interface FileImports {
  imports: Import[];
  /** The parser gave up here, so imports further down are missing. */
  syntaxError?: { line: number; message: string };
}

export const scriptImportsJob: Job<{ path: string; text: string }[], FileImports[]> = { name: 'script-imports' };

/** Components whose `<script>` blocks hold JavaScript or TypeScript. */
export function isComponentFile(path: string): boolean {
  return /\.(vue|svelte)$/i.test(path);
}
