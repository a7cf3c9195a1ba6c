import { spaces } from '../../core/syntax/blank.ts';
import type { Span } from '../../core/syntax/tree.ts';
import type { Source } from '../language.ts';

export const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];

/** A script of a component. Its span is that of the code. */
interface Block extends Span {
  attributes: string;
  /** With its tags or fences. */
  whole: Span;
}

const FRONT_MATTER = /^\s*---[ \t]*\n([\s\S]*?)^[ \t]*---/dmy;
/** A tag that does not start a line or follow another is text, as in a string. Comments are matched to be passed over. */
const SCRIPT =
  /<!--[\s\S]*?(?:-->|$)|(?<=(?:^|[\n>])[ \t]{0,80})<script(?=[\s>])((?:"[^"]*"|'[^']*'|\{[^{}]*\}|[^<>"'{])*)(?:(?<=\/)>|>([\s\S]*?)(?:<\/script\s*>|$))/dgi;
const NOT_CODE =
  /\blang=["']?(?![jt]sx?\b|(?:java|type)script\b)\w|\btype=["']?(?!module\b|\w+\/(?:java|type)script\b)\w/i;

export function isComponent(path: string): boolean {
  return COMPONENT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

/** The `<script>` blocks of a component, and Astro's front matter. */
function blocksOf({ path, text }: Source): Block[] {
  FRONT_MATTER.lastIndex = 0;
  const [start = 0, end = 0] = (/\.astro$/i.test(path) && FRONT_MATTER.exec(text)?.indices?.[1]) || [];
  const markup = spaces(text.slice(0, end)) + text.slice(end);
  const scripts = [...markup.matchAll(SCRIPT)].flatMap(({ 0: tag, 1: attributes, index, indices }) => {
    const [start, end] = indices?.[2] ?? [index + tag.length, index + tag.length];
    return attributes === undefined || NOT_CODE.test(attributes)
      ? []
      : { start, end, attributes, whole: { start: index, end: index + tag.length } };
  });
  return [
    ...(end > 0 ? [{ start, end, attributes: '', whole: { start: 0, end: FRONT_MATTER.lastIndex } }] : []),
    ...scripts,
  ];
}

/** Blanks all but the spans, so that offsets stay those of the file. */
function only(spans: readonly Span[], text: string): string {
  return spans.reduce(
    (kept, { start, end }) => kept + spaces(text.slice(kept.length, start)) + text.slice(start, end),
    '',
  );
}

export function scriptsOf(source: Source): { code: string; grammar: string } {
  const blocks = blocksOf(source);
  const hasJsx = blocks.some(({ attributes }) => /\blang=["']?[jt]sx\b/.test(attributes));
  return { code: only(blocks, source.text), grammar: hasJsx ? 'Tsx' : 'TypeScript' };
}

/** For oxlint, which checks each block on its own, but would take a block of JSON for code. */
export function withoutMarkup(source: Source): string {
  return only(
    blocksOf(source).map(({ whole }) => whole),
    source.text,
  );
}

/** The files of the project that `<script src>` names. An address, or a path of the served site, is none. */
export function scriptSources(source: Source): (Span & { specifier: string })[] {
  return (isComponent(source.path) ? blocksOf(source) : []).flatMap(({ attributes, whole }) => {
    const specifier = /(?:^|\s)src=["']([.@~$][^"']*)/.exec(attributes)?.[1];
    return specifier ? { ...whole, specifier } : [];
  });
}
