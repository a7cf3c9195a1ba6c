import c from 'highlight.js/lib/languages/c';
import go from 'highlight.js/lib/languages/go';
import java from 'highlight.js/lib/languages/java';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import yaml from 'highlight.js/lib/languages/yaml';
import { createLowlight } from 'lowlight';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DISGUISES } from '../../../core/strings.ts';

const highlighter = createLowlight({ c, go, java, python, typescript, yaml });
highlighter.registerAlias({ typescript: ['javascript', 'js', 'jsx', 'mjs', 'cjs'], yaml: ['bylaw', 'json'] });

const LONGEST_COLOURED = 20_000;

type Piece = ReturnType<typeof highlighter.highlight>['children'][number];

function colouredLines(text: string, language: string): VNode[][] {
  const lines: VNode[][] = [[]];
  const add = (piece: Piece, kind?: string): void => {
    if (piece.type === 'element')
      for (const child of piece.children) add(child, String(piece.properties.className).split(',')[0]);
    if (piece.type !== 'text') return;
    for (const [index, part] of piece.value.split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(<span class={kind}>{part}</span>);
    }
  };
  const canColour = text.length <= LONGEST_COLOURED && highlighter.registered(language);
  if (canColour) for (const piece of highlighter.highlight(language, text).children) add(piece);
  else add({ type: 'text', value: text });
  return lines;
}

interface Props {
  text: string;
  /** A language's name, or a file's extension. */
  language?: string;
  /** The number of the first line, if lines are to be numbered. */
  start?: number;
  marked?: { line: number; endLine: number };
}

export function Code({ text, language = '', start, marked }: Props): VNode {
  const lines = useMemo(
    () => colouredLines(text.replaceAll('\r\n', '\n').trimEnd().replace(DISGUISES, '\ufffd'), language),
    [text, language],
  );
  return (
    <pre class="code">
      {lines.map((pieces, index) => {
        const line = (start ?? 0) + index;
        const Line = marked && line >= marked.line && line <= marked.endLine ? 'mark' : 'span';
        return (
          <Line key={line} class="line" data-line={start && line}>
            <code>{pieces}</code>
          </Line>
        );
      })}
    </pre>
  );
}
