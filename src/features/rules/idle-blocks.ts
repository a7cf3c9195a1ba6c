import { markupOf } from '../../core/documents/prose.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import type { LoadedRule } from './rule.ts';

const FENCE = /^([\s>*-]*)(`{3,}|~{3,})(.*)/;
/** As reStructuredText and AsciiDoc open one. */
const DIRECTIVE = /^\s*(\.\. (code|code-block|sourcecode):: *|\[source, *)bylaw\b/i;
const LONGEST_PREAMBLE = 20;

interface Block {
  line: number;
  /** What is wrong with how it stands, if anything. */
  flaw?: string;
}

function flawOf(indent: string, info: string, open: { line: number } | undefined): string | undefined {
  if (open) return `the fence on line ${open.line} is never closed`;
  if (indent.length >= 4) return 'it is indented';
  return info.trim() === 'bylaw' ? undefined : 'its fence must say only "bylaw"';
}

/** What a reader takes for a block of rules, which is more than a parser does. One inside another fence is an example. */
function apparentBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: { mark: string; line: number } | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const [, indent = '', mark, info = ''] = FENCE.exec(text) ?? [];
    if (!open && DIRECTIVE.test(text)) blocks.push({ line });
    if (!mark || (open && !mark.startsWith(open.mark))) continue;
    if (/^\W*(ya?ml\W+)?bylaw(?![\w./-])/i.test(info)) blocks.push({ line, flaw: flawOf(indent, info, open) });
    if (!open) open = { mark, line };
    else if (info.trim() === '') open = undefined;
  }
  return blocks;
}

/** Warns of each block in these documents from which no rule was loaded. */
export function warnOfIdleBlocks(paths: readonly string[], rules: readonly LoadedRule[], scope: Scope): void {
  for (const path of paths.filter(markupOf)) {
    const text = textOf(scope, path);
    if (!/bylaw/i.test(text)) continue;
    const lines = text.split(/\r\n?|\n/);
    const blocks = apparentBlocks(lines);
    const own = rules.filter(({ file }) => file === path);
    for (const [index, { line, flaw }] of blocks.entries()) {
      const end = blocks[index + 1]?.line ?? Infinity;
      const holdsRule = lines.slice(line, line + LONGEST_PREAMBLE).some((code) => /^[^#]*\bid['"]?:/.test(code));
      if (!holdsRule || own.some((rule) => rule.line > line && rule.line < end)) continue;
      const reason =
        flaw ?? (own.length > 0 ? 'it is not read as a block of code' : 'Bylaw takes no rules from this file');
      scope.warn?.(
        `${path}:${line}: this bylaw block is not in force, since ${reason}. Mend that, or move its rules to .bylaw/rules/.`,
      );
    }
  }
}
