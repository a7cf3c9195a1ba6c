import { lazy } from '../../core/async.ts';
import { groupBy } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Source } from '../language.ts';
import { worded } from '../messages.ts';
import type { Detection } from '../reviewer.ts';
import { ruleTable } from '../rule-table.ts';
import { isComponent, withoutMarkup } from './components.ts';
import { judge } from './judgements.ts';
import { type Diagnostic, oxlint } from './oxlint.ts';

/** After the first few, syntax errors are only echoes. */
const MOST_SYNTAX_ERRORS = 3;

/** What may have stood around a pasted piece. Each opening stays on the first line, so lines keep their numbers. */
const SURROUNDINGS = [
  ['', ''],
  ['async function* _() { for (;;) { ', '\n} }'],
  ['class _ extends Object { ', '\n}'],
  ['_({ ', '\n})'],
] as const;

/** A template uses and assigns variables where oxlint does not look, and Svelte reacts to `list = list` and `$: list`. */
const WRONG_IN_COMPONENTS = new Set([
  'no-unused-vars',
  'prefer-const',
  'no-self-assign',
  'no-unused-expressions',
  'no-unassigned-vars',
  'rules-of-hooks',
  'exhaustive-deps',
]);

/** oxlint names plugins differently in its config and in its output, so codes are compared by their last part. */
const rulesByCode = lazy(
  () =>
    new Map(
      [...ruleTable('javascript')].flatMap(([rule, { codes }]) =>
        codes.map((code) => [code.replace(/.*\//, ''), rule]),
      ),
    ),
);

function codeOf({ code }: Diagnostic): string {
  return /\((.+)\)/.exec(code ?? '')?.[1] ?? '';
}

function isSyntaxError(diagnostic: Diagnostic): boolean {
  return !rulesByCode().has(codeOf(diagnostic));
}

export function extensionFor({ path, language }: Source): string {
  const own = /(\.d)?\.([cm]?[jt]sx?|vue|svelte|astro)$/i.exec(path)?.[0].toLowerCase();
  return own ?? (language === 'typescript' ? '.ts' : '.js');
}

/** Turns offsets in UTF-8 bytes into offsets in the string. */
export function offsetConverter(text: string): (byte: number) => number {
  if (Buffer.byteLength(text) === text.length) return (byte) => byte;
  const offsets: number[] = [];
  let offset = 0;
  for (const character of text) {
    for (let count = Buffer.byteLength(character); count > 0; count--) offsets.push(offset);
    offset += character.length;
  }
  return (byte) => offsets[byte] ?? text.length;
}

/** One finding of a rule on a line is enough. `any` is a habit of a whole file, so there one for the file is. */
function withoutRepeats(detections: readonly Detection[]): Detection[] {
  const groups = groupBy(
    detections.toSorted((a, b) => a.line - b.line || a.column - b.column),
    ({ rule, line }) => (rule === 'explicit-any' ? rule : `${rule} ${line}`),
  );
  return [...groups.values()].flatMap(([first, ...more]) => {
    if (first?.rule !== 'explicit-any' || more.length === 0) return first ?? [];
    return { ...first, issue: `${first.issue} The file has ${more.length} more.` };
  });
}

function toDetections(diagnostics: readonly Diagnostic[], source: Source, opening: string): Detection[] {
  if (diagnostics.length === 0) return [];
  const lines = new Lines(source.text);
  const toOffset = offsetConverter(source.text);
  const place = (byte: number): number => Math.min(toOffset(Math.max(byte - opening.length, 0)), source.text.length);
  const errors = diagnostics.filter(isSyntaxError).slice(0, MOST_SYNTAX_ERRORS);

  const detections = (errors.length > 0 ? errors : diagnostics).flatMap((diagnostic) => {
    // Of "first defined here" and "and again here", the later place is the mistake.
    const { offset = 0, length = 0 } =
      diagnostic.labels.map(({ span }) => span).sort((a, b) => b.offset - a.offset)[0] ?? {};
    // With `skipLibCheck`, which most projects set, the compiler does not hold declarations to their rules.
    if (offset < opening.length || /ambient context|export assignment cannot/.test(diagnostic.message)) return [];
    if (isComponent(source.path) && WRONG_IN_COMPONENTS.has(codeOf(diagnostic))) return [];
    const at = { start: place(offset), end: place(offset + length) };
    const message = diagnostic.message.replace(/(?<![.!?])$/, '.');
    // Of a hook's dependencies, only one that is missing makes it wrong.
    if (codeOf(diagnostic) === 'exhaustive-deps' && !message.includes('missing dep')) return [];
    const issue = worded(codeOf(diagnostic), message, source.text.slice(at.start, at.end));
    const detection = {
      rule: rulesByCode().get(codeOf(diagnostic)) ?? 'syntax-error',
      code: codeOf(diagnostic) || undefined,
      // Declarations never run, and a list that is written out never changes its order.
      ...((source.path.endsWith('.d.ts') || message.includes('element in array')) && {
        severity: 'nice-to-have' as const,
      }),
      issue,
      ...lines.range(at.start, at.end),
    };
    return judge(codeOf(diagnostic), detection, { ...at, lines, message, isPasted: source.isPasted === true });
  });
  return withoutRepeats(detections);
}

/** What oxlint finds. A pasted piece that does not parse alone is tried in the places that it could come from. */
export async function lintScript(source: Source): Promise<Detection[]> {
  const extension = extensionFor(source);
  if (isComponent(source.path)) {
    const text = withoutMarkup(source);
    return toDetections(await oxlint({ text, extension }), { ...source, text }, '');
  }
  const alone = await oxlint({ text: source.text, extension });
  if (!source.isPasted || !alone.some(isSyntaxError)) return toDetections(alone, source, '');

  const extensions = source.language === 'typescript' ? [extension, '.tsx'] : [extension, '.ts', '.tsx'];
  const attempts = extensions.flatMap((tried) =>
    SURROUNDINGS.map(async ([opening, closing]) => ({
      opening,
      diagnostics: await oxlint({ text: opening + source.text + closing, extension: tried }),
    })),
  );
  const parsed = (await Promise.all(attempts)).find(({ diagnostics }) => !diagnostics.some(isSyntaxError));
  return toDetections(parsed?.diagnostics ?? alone, source, parsed?.opening ?? '');
}
