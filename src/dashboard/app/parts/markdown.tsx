import MarkdownIt from 'markdown-it';
import { type ComponentChild, Fragment, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Code } from './code.tsx';

// HTML is parsed only to leave out comments. No token ever becomes markup: each is one of the elements below, or text.
const parser = new MarkdownIt({ html: true, linkify: true });
const ELEMENTS = new Set('p blockquote ul ol li table thead tbody tr th td strong em s'.split(' '));

type Token = ReturnType<typeof parser.parse>[number];

/** The page that a link within the project leads to, if there is one. */
type Resolve = (target: string) => string | undefined;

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

function container(token: Token, children: ComponentChild[], resolve?: Resolve): ComponentChild {
  if (token.tag === 'a') return h(Link, { to: attribute(token, 'href'), resolve }, children);
  // The page has the only first-level heading.
  if (token.type === 'heading_open') return h(token.tag === 'h1' ? 'h2' : token.tag, null, children);
  if (token.hidden || !ELEMENTS.has(token.tag)) return h(Fragment, null, children);
  return h(token.tag, token.tag === 'ol' ? { start: Number(attribute(token, 'start') || 1) } : null, children);
}

function leaf(token: Token, resolve?: Resolve): ComponentChild {
  switch (token.type) {
    case 'inline':
      return nodesOf(token.children ?? [], resolve);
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

function nodesOf(tokens: readonly Token[], resolve?: Resolve): ComponentChild[] {
  const top: ComponentChild[] = [];
  const open: { token: Token; children: ComponentChild[] }[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const node = closed ? container(closed.token, closed.children, resolve) : leaf(token, resolve);
    (open.at(-1)?.children ?? top).push(node);
  }
  return top;
}

/** With `isRecord`, without the front matter and the title, which the page shows in its own way. */
export function Markdown({ text, resolve, isRecord }: { text: string; resolve?: Resolve; isRecord?: boolean }): VNode {
  const tokens = useMemo(() => {
    if (!isRecord) return parser.parse(text, {});
    const all = parser.parse(text.replace(/^\s*(---|\+\+\+)\s*\n[^\n]*[:=][\s\S]*?\n\1[ \t]*\r?\n/, ''), {});
    const title = all.findIndex(({ type }) => type === 'heading_open');
    return all[title]?.tag === 'h1' ? all.toSpliced(title, 3) : all;
  }, [text, isRecord]);
  return <div class="prose">{nodesOf(tokens, resolve)}</div>;
}

export function InlineMarkdown({ text }: { text: string }): VNode {
  return <>{nodesOf(parser.parseInline(text, {}))}</>;
}

/** A message as it is, apart from its `code`. As Markdown, a glob or a `__name__` in it would lose characters. */
export function Message({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
