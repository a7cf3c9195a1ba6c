import { SaxesParser } from 'saxes';
import { invalidFile } from '../../../core/errors.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';

type Visit = (name: string, attributes: Record<string, string>, parent: string | undefined) => void;

/** The parser expands no entity of the file's own, and refuses a report that was cut short. */
export function walkXml({ path, text }: TextFile, visit: Visit): void {
  const parser = new SaxesParser();
  const open: string[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    visit(name, attributes, open.at(-1));
    open.push(name);
  });
  parser.on('closetag', () => open.pop());
  parser.on('error', ({ message }) => {
    // Test runners copy colour codes and the like into their reports.
    if (/disallowed character|malformed character entity/.test(message)) return;
    throw invalidFile(path, parser.line, message.replace(/^\d+:\d+: /, ''), ['Run the tests again to rewrite it.']);
  });
  parser.write(text.trimStart()).close();
}
