import MarkdownIt from 'markdown-it';
import { type ComponentChild, Fragment, h, type VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { returnTo } from '../route.ts';
import { Code } from './code.tsx';

// HTML is parsed only to leave out comments. No token ever becomes markup: each is one of the elements below, or text.
const parser = new MarkdownIt({ html: true, linkify: true });
const ELEMENTS = new Set('p blockquote ul ol li table thead tbody tr th td strong em s'.split(' '));

type Token = ReturnType<typeof parser.parse>[number];

/** The page that a link within the project leads to, if there is one. */
type Resolve = (target: string) => string | undefined;

interface Options {
  resolve?: Resolve;
  /** What to show after the text that stands on these lines, from the first up to and without the second. */
  annotate?(line: number, end: number): ComponentChild;
}

const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? '');

export function Link({ to, resolve, children }: { to: string; resolve?: Resolve; children?: ComponentChild }): VNode {
  if (/^(https?:\/\/|mailto:)/i.test(to))
    return (
      <a href={to} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  const page = resolve?.(parser.normalizeLinkText(to));
  return page ? <a href={page}>{children}</a> : <span title={to}>{children}</span>;
}

function container(token: Token, children: ComponentChild[], { resolve }: Options): ComponentChild {
  if (token.tag === 'a') return h(Link, { to: attribute(token, 'href'), resolve }, children);
  // The page has the only first-level heading.
  if (token.type === 'heading_open')
    return h(token.tag === 'h1' ? 'h2' : token.tag, { id: attribute(token, 'id') }, children);
  if (token.tag === 'table') return h('div', { class: 'scrolls', tabIndex: 0 }, h('table', null, children));
  if (token.hidden || !ELEMENTS.has(token.tag)) return h(Fragment, null, children);
  return h(token.tag, token.tag === 'ol' ? { start: Number(attribute(token, 'start') || 1) } : null, children);
}

function leaf(token: Token, { resolve }: Options): ComponentChild {
  switch (token.type) {
    case 'inline':
      return nodesOf(token.children ?? [], { resolve });
    case 'fence':
    case 'code_block':
      return <Code text={token.content} language={token.info.trim().split(/\s/)[0]} />;
    case 'code_inline':
      return <code>{token.content}</code>;
    case 'softbreak':
      return '\n';
    case 'hardbreak':
      return <br />;
    case 'hr':
      return <hr />;
    // Loading an image would tell its host who is reading.
    case 'image':
      return <i title={attribute(token, 'src')}>[Image: {token.content || attribute(token, 'src')}]</i>;
    case 'html_inline':
    case 'html_block': {
      if (/^<br\s*\/?>\s*$/i.test(token.content)) return <br />;
      const text = token.content.replace(/<!--[\s\S]*?(-->|$)/g, '');
      return token.type === 'html_block' && text.trim() ? <p>{text}</p> : text;
    }
    default:
      return token.content;
  }
}

function nodesOf(tokens: readonly Token[], options: Options = {}): ComponentChild[] {
  const top: ComponentChild[] = [];
  const open: { token: Token; children: ComponentChild[] }[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const node = closed ? container(closed.token, closed.children, options) : leaf(token, options);
    // A table's row is annotated in its last cell.
    const lines = (tokens[index + 2]?.type === 'tr_close' ? open.at(-2)?.token : token)?.map;
    (open.at(-1)?.children ?? top).push(node, lines && options.annotate?.(lines[0] + 1, lines[1] + 1));
  }
  return top;
}

const FRONT_MATTER = /^\s*(---|\+\+\+)\s*\n[^\n]*[:=][\s\S]*?\n\1[ \t]*\r?\n/;

const anchorId = (name: string): string => `at-${name.toLowerCase()}`;

/** Each heading gets the anchor that GitHub gives it. The front matter is left out, and the lines keep their numbers. */
function parse(text: string): Token[] {
  const tokens = parser.parse(
    text.replace(FRONT_MATTER, (all) => all.replace(/[^\n]/g, '')),
    {},
  );
  const repeats = new Map<string, number>();
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'heading_open') continue;
    const words = tokens[index + 1]?.children?.map(({ content }) => content).join('') ?? '';
    const id = anchorId(words.replace(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-'));
    const before = repeats.get(id) ?? 0;
    repeats.set(id, before + 1);
    token.attrSet('id', before > 0 ? `${id}-${before}` : id);
  }
  return tokens;
}

interface MarkdownProps extends Options {
  text: string;
  /** Leave out the title, which the page shows in its own way. */
  isTitled?: boolean;
  /** The anchor to scroll to. */
  at?: string;
}

export function Markdown({ text, isTitled, at, ...options }: MarkdownProps): VNode {
  const tokens = useMemo(() => {
    const all = parse(text);
    const title = all.findIndex(({ type }) => type === 'heading_open');
    return isTitled && all[title]?.tag === 'h1' ? all.toSpliced(title, 3) : all;
  }, [text, isTitled]);
  useLayoutEffect(() => {
    if (at && returnTo === undefined) (document.getElementById(anchorId(at)) ?? document.body).scrollIntoView();
  }, [at, text]);
  return <div class="prose">{nodesOf(tokens, options)}</div>;
}

/** Underscores stay as they are typed, since in one line they are far more often part of a name than emphasis. */
export function InlineMarkdown({ text }: { text: string }): VNode {
  const tokens = parser.parseInline(text, {})[0]?.children ?? [];
  for (const token of tokens.filter(({ nesting, markup }) => nesting !== 0 && markup.startsWith('_')))
    Object.assign(token, { type: 'text', nesting: 0, content: token.markup });
  return <>{nodesOf(tokens)}</>;
}

/** A message as it is, apart from its `code`. As Markdown, a glob or a `__name__` in it would lose characters. */
export function Message({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
