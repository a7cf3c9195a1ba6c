import { isRecord } from '../../core/documents/document.ts';
import type { Outline } from '../../core/documents/outline.ts';
import { parseProse } from '../../core/documents/prose.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Doubt, ParsedAdr } from './adr.ts';
import { nameOf } from './read/file-name.ts';
import { readLayout } from './read/layout.ts';
import { readRecordDate } from './read/record-date.ts';
import { readReferences } from './read/references.ts';
import { readStatus } from './read/status.ts';
import { readTitle } from './read/title.ts';

function entriesOf(yaml: string, path: string): Record<string, unknown>[] {
  try {
    return [parseYaml(yaml, path).value].flat().filter(isRecord);
  } catch (error) {
    // Loading the rules reports a broken block, with its line.
    if (error instanceof BylawError) return [];
    throw error;
  }
}

function malformations({ text }: TextFile, { blocks, unclosedFence }: Outline): Doubt[] {
  const doubts: Doubt[] = [];
  const report = (line: number, message: string): number => doubts.push({ kind: 'malformed', line, message });
  const conflict = text.search(/^<{7} /m);
  const [only] = blocks.length === 1 ? blocks : [];
  const included = /^(?:\.\. include:: *|include::)([^\s[]+)/.exec(only?.text ?? '')?.[1];
  if (unclosedFence) report(unclosedFence, 'This code block is never closed, so it hides the rest of the record.');
  if (conflict >= 0)
    report(text.slice(0, conflict).split('\n').length, 'The record holds an unresolved merge conflict.');
  if (only && included)
    report(only.line, `The record only includes ${included}, so its title and status are not known here.`);
  return doubts;
}

/** Reads one file as a decision record, once for each version of it. Any text gives a result. */
export const parseAdr = perFile(async (file: TextFile): Promise<ParsedAdr> => {
  const { path } = file;
  const outline = await parseProse(file.text, path);
  const name = nameOf(path);
  const layout = readLayout(outline);
  const { title, tags } = readTitle(layout, name);
  const status = readStatus(layout, tags);
  const date = readRecordDate(layout, status.statusFields, name.date);
  const ruleBlocks = outline.blocks
    .filter(({ labels }) => labels?.includes('bylaw'))
    .map(({ text, line }) => ({ text, line }));
  return {
    path,
    number: name.number,
    title,
    ...status,
    ...date,
    ruleBlocks,
    rules: ruleBlocks.flatMap(({ text }) => entriesOf(text, path)),
    references: readReferences(layout, outline),
    doubts: [...malformations(file, outline), ...status.doubts, ...date.doubts],
    file,
    outline,
    titleBlock: layout.titleBlock,
    sections: layout.sections,
  };
});
