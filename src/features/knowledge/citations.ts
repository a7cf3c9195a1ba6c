import { CST, Lexer } from 'yaml';
import { parseMarkdown } from '../../core/documents/markdown.ts';
import type { Outline } from '../../core/documents/outline.ts';
import { linksIn, markupOf } from '../../core/documents/prose.ts';
import { toLf } from '../../core/syntax/lines.ts';

const ID = /(?<![\p{L}\d])(?:(?:EVT|DOC|CMP)-\d+|(?:evt|doc|cmp)-\d{4,})(?![\p{L}\d])/gu;
const WEB_ADDRESS = /:\/\/\S+/g;

export interface Citation {
  kind: 'id' | 'link' | 'own id';
  target: string;
  line: number;
}

const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

/** The id that a file's name starts with. */
export function idOfFile(path: string): string | undefined {
  return /(?:^|\/)((?:EVT|DOC|CMP)-\d+)[^/]*$/i.exec(path)?.[1]?.toUpperCase();
}

function idsIn(text: string, firstLine = 1): Citation[] {
  return text
    .split('\n')
    .flatMap((line, index) =>
      (line.replace(WEB_ADDRESS, '').match(ID) ?? []).map(
        (id): Citation => ({ kind: 'id', target: id.toUpperCase(), line: firstLine + index }),
      ),
    );
}

/** The lexer takes any text, so a file with a syntax error still has its ids checked. */
function withoutComments(yaml: string): string {
  const markers: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  return [...new Lexer().lex(yaml)]
    .filter((token, index, all) => all[index - 1] === CST.SCALAR || !(token.startsWith('#') || markers.includes(token)))
    .join('');
}

function inFrontMatter({ frontMatter }: Outline): Citation[] {
  if (!frontMatter) return [];
  const text = withoutComments(frontMatter.text);
  const ownLine = frontMatter.line + text.split('\n').findIndex((line) => /^id *[:=]/.test(line));
  return idsIn(text, frontMatter.line).map((cited) => (cited.line === ownLine ? { ...cited, kind: 'own id' } : cited));
}

function inProse({ blocks, definitions }: Outline): Citation[] {
  return blocks
    .filter(({ kind }) => kind !== 'code')
    .flatMap(({ text, line }) => {
      const links = text.split('\n').flatMap((written, index) =>
        linksIn(written.replace(/\[\[[^[\]]*\]\]/g, ''), definitions)
          .filter(({ target }) => !/^([a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(target))
          .map(({ target }): Citation => ({ kind: 'link', target, line: line + index })),
      );
      return [...idsIn(text.replace(/\]\([^()\n]*\)/g, ']'), line), ...links];
    });
}

/** What a file refers to. Comments and code blocks refer to nothing. */
export async function citationsIn(path: string, read: (path: string) => string): Promise<Citation[]> {
  if (isYaml(path)) return idsIn(withoutComments(toLf(read(path))));
  if (markupOf(path) !== 'markdown') return [];
  const outline = await parseMarkdown(read(path));
  return [...inFrontMatter(outline), ...inProse(outline)];
}
