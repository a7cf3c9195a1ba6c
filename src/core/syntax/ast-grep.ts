import c from '@ast-grep/lang-c';
import go from '@ast-grep/lang-go';
import java from '@ast-grep/lang-java';
import python from '@ast-grep/lang-python';
import { parse, registerDynamicLanguage, type SgNode } from '@ast-grep/napi';

// Only the first registration in a process counts, so every grammar is listed here.
registerDynamicLanguage({ python, c, go, java });

/** Those with a capital are built into ast-grep. */
export type Grammar = 'python' | 'c' | 'go' | 'java' | 'JavaScript' | 'TypeScript' | 'Tsx';

/** Native code that can crash or hang on hostile input: call it only from a job. Offsets are in UTF-16 units. */
export function parseSyntax(grammar: Grammar, text: string): SgNode {
  return parse(grammar, text).root();
}
