import { createRequire } from 'node:module';
import type * as AstGrep from '@ast-grep/napi';
import { lazy } from '../async.ts';

const load = createRequire(import.meta.url);

/** Native code that can crash or hang on hostile input: use it only in a job. Offsets are in UTF-16 units. */
export const astGrep = lazy((): typeof AstGrep => load('@ast-grep/napi'));

/** Only the first call in a process counts, so it must name every grammar. */
export function registerGrammars(packages: [grammar: string, packageName: string][]): void {
  astGrep().registerDynamicLanguage(Object.fromEntries(packages.map(([grammar, name]) => [grammar, load(name)])));
}
