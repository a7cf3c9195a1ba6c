import { isDeepStrictEqual } from 'node:util';
import { Document } from 'yaml';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { enforceSize } from '../../core/limits.ts';
import { today } from '../../core/strings.ts';
import { lineEndingOf, toLf } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { dataFile, type KnowledgeBase, openBase, withFile } from './base.ts';
import { idOfFile } from './citations.ts';
import { editYaml, mergePatch } from './edit-yaml.ts';
import { checkLinks, describeBrokenLink } from './links.ts';
import { parseFields } from './state.ts';
import { validateSchemas } from './validate.ts';

interface Event {
  title: string;
  body?: string;
  refs?: string[];
  type?: string;
  date?: string;
}

/** One lock for the whole base, since the next id depends on every file. */
async function withBase<Result>(workspace: Workspace, work: (base: KnowledgeBase) => Promise<Result>): Promise<Result> {
  openBase(workspace);
  return workspace.lock('data/.knowledge', () => work(openBase(workspace)));
}

function refuse(faults: readonly string[]): void {
  if (faults.length === 0) return;
  const message = `Nothing was written, because the change would fail a check. ${faults.slice(0, 10).join(' ')}`;
  throw new BylawError('invalid_argument', message, [
    'Correct the values, or first create the documents that they cite.',
  ]);
}

async function linkFaults(base: KnowledgeBase, path: string, control: Control): Promise<string[]> {
  return (await checkLinks(base, control, [path])).broken_links.map(describeBrokenLink);
}

function eventText(id: string, { title, body = '', refs = [], type = 'event', date = today() }: Event): string {
  const fields = new Document({ id, type, date });
  fields.set('refs', fields.createNode(refs, { flow: true }));
  const heading = title
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<#]/g, '\\$&');
  const frontMatter = fields.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `${`---\n${frontMatter}---\n\n# ${heading}\n\n${toLf(body)}`.trimEnd()}\n`;
}

/** Adds a document to the log under the next free id. */
export function logEvent(workspace: Workspace, event: Event, control: Control): Promise<{ id: string; path: string }> {
  return withBase(workspace, async (base) => {
    const numbers = base.paths.map((path) => Number(/^EVT-(\d+)/.exec(idOfFile(path) ?? '')?.[1] ?? 0));
    const id = `EVT-${String(numbers.reduce((a, b) => Math.max(a, b), 0) + 1).padStart(4, '0')}`;
    const words =
      event.title
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    const path = `data/log/${[id, ...words].join('-').slice(0, 70).replace(/-$/, '')}.md`;
    const text = eventText(id, event);
    enforceSize('fileBytes', 'The event', text);
    refuse(await linkFaults(withFile(base, path, text), path, control));
    await workspace.update(path, () => text);
    return { id, path };
  });
}

async function faultsOf(base: KnowledgeBase, path: string, { signal }: Control): Promise<string[]> {
  const { detail } = await validateSchemas(base, { signal });
  return [...detail.flatMap(({ errors }) => errors), ...(await linkFaults(base, path, { signal }))];
}

/** Merges changes into the state. Faults that it already has do not stop that, so that they can be mended one by one. */
export function updateState(
  workspace: Workspace,
  changes: Record<string, unknown>,
  control: Control,
): Promise<{ path: string; changed: string[] }> {
  return withBase(workspace, async (base) => {
    const path = dataFile(base, 'state') ?? 'data/state.yaml';
    let changed: string[] = [];
    await workspace.update(path, async (file) => {
      const text = file?.text ?? '';
      const before = parseFields(text, path).value;
      if (isDeepStrictEqual(mergePatch(before, changes), before)) return undefined;
      const isDated = /^\d{4}-\d\d-\d\d$/.test(String(before.updated));
      const patch = { ...(isDated && { updated: today() }), ...changes };
      const after = mergePatch(before, patch) as typeof before;
      const edited = editYaml(toLf(text), before, after).replaceAll('\n', lineEndingOf(text));
      enforceSize('fileBytes', path, edited);
      if (!isDeepStrictEqual(parseFields(edited, path).value, after)) {
        throw new BylawError('conflict', `Nothing was written: in ${path}, this change would reach other fields too.`, [
          'A YAML anchor or merge key shares the value. Edit the file itself.',
        ]);
      }
      const unplaced = (fault: string): string => fault.replace(/:\d+:/, ':');
      const faults = await faultsOf(withFile(base, path, edited), path, control);
      const known = new Set(
        faults.length > 0 ? (await faultsOf(withFile(base, path, text), path, control)).map(unplaced) : [],
      );
      refuse(faults.filter((fault) => !known.has(unplaced(fault))));
      if (faults.length > 0) control.warn?.(`The knowledge base still fails a check: ${faults[0]}`);
      changed = Object.keys(patch).filter((key) => !isDeepStrictEqual(before[key], after[key]));
      return edited;
    });
    return { path, changed };
  });
}
