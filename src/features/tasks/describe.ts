import { commentsIn, isField, titleLines } from './fields.ts';
import type { TaskList } from './parse.ts';

/** What is written under each task apart from its title and its fields, by the task's id. */
export function descriptionsOf({ blocks, places }: TaskList): Map<string, string> {
  const positions = new Map(blocks.map((block, index) => [block, index]));
  const descriptions = new Map<string, string>();
  for (const [id, { block, endLine }] of places) {
    const texts = [block.text.split('\n').slice(titleLines(block.text).length).join('\n')];
    for (let next = (positions.get(block) ?? 0) + 1; (blocks[next]?.line ?? Infinity) <= endLine; next++)
      texts.push(blocks[next]?.text ?? '');
    const paragraphs = texts
      .map((text) => commentsIn(text).reduce((rest, comment) => rest.replace(comment, ''), text))
      .map((text) =>
        text
          .split('\n')
          .filter((line) => !isField(line))
          .join(' ')
          .trim(),
      )
      .filter(Boolean);
    if (paragraphs.length > 0) descriptions.set(id, paragraphs.join('\n'));
  }
  return descriptions;
}
