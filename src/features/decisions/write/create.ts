import { posix } from 'node:path';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { enforceSize } from '../../../core/limits.ts';
import { unsavedFile } from '../../../core/scope.ts';
import { oneLine, today } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Adr, Decisions, KnownStatus } from '../adr.ts';
import { reasonToSkip } from '../classify.ts';
import { findAdr } from '../find.ts';
import { loadDecisions } from '../load.ts';
import { parseAdr } from '../parse.ts';
import { nameOf } from '../read/file-name.ts';
import { relate } from '../relate.ts';
import { seriesOf } from '../series.ts';
import { type Dialect, dialectOf, fileNameLike, type Template } from './dialect.ts';
import { withStatus } from './edit-status.ts';
import { homeFolder, neighbourIn, nextNumber } from './folder.ts';
import { cite, SYNTAX } from './markup.ts';
import { type DecisionData, type Header, renderBody, renderHeader } from './render.ts';
import { applyRevisions, type Revision } from './revise.ts';

export interface NewAdr extends DecisionData, Pick<Header, 'appliesTo'> {
  status?: KnownStatus;
  /** The ids of the records that this one replaces. They are marked once it is accepted. */
  supersedes?: readonly string[];
  /** Rules that have been validated, as YAML. */
  rulesYaml?: string;
}

export interface CreateOptions extends Control {
  directory?: string;
  template?: Template;
  /** Runs under the folder's lock. If it finds a record that already says this, nothing is written. */
  findExisting?(adrs: readonly Adr[]): Adr | undefined;
}

/** The project's records, with those of `folder` even if discovery would not look there. */
async function loadWith(workspace: Workspace, folder: string, control: Control): Promise<Decisions> {
  const all = await loadDecisions(workspace, { signal: control.signal });
  const own = await loadDecisions(workspace, { signal: control.signal, directory: folder });
  const known = new Set(all.adrs.map(({ path }) => path));
  return { adrs: [...all.adrs, ...own.adrs.filter(({ path }) => !known.has(path))], skipped: own.skipped };
}

/** Tries ever plainer spellings of the title, until the record reads back as what was meant. */
async function compose(path: string, draft: NewAdr, header: Omit<Header, 'title'>, dialect: Dialect): Promise<string> {
  const title = oneLine(draft.title);
  const { escapeLine } = SYNTAX[dialect.markup];
  const escaped = title.replace(/[\\`*_[\]<#~{]/g, '\\$&');
  const body = await renderBody(draft, draft.rulesYaml, dialect);
  for (const spelling of [escapeLine(title), escaped, `“${escaped}”`]) {
    const text = `${[...renderHeader({ ...header, title: spelling, appliesTo: draft.appliesTo }, dialect), ...body].join('\n\n')}\n`;
    enforceSize('fileBytes', 'The record', text);
    const adr = await parseAdr(unsavedFile(path, text));
    const isFaithful =
      [title, `“${title}”`].includes(adr.title) &&
      adr.status === header.status &&
      adr.statusFields.length === 1 &&
      adr.ruleBlocks.length === (draft.rulesYaml ? 1 : 0) &&
      adr.references.filter(({ relation }) => relation !== 'mentions').length === header.supersedes.length;
    if (isFaithful && !reasonToSkip(adr)) return text.replaceAll('\n', dialect.lineEnding);
  }
  throw new BylawError(
    'invalid_argument',
    'The record would not read back with this title and status, so it was not written.',
    ['Give a plain title that says what was decided, such as "Use PostgreSQL".'],
  );
}

async function writeRecord(
  workspace: Workspace,
  folder: string,
  draft: NewAdr,
  options: CreateOptions,
): Promise<Written> {
  const decisions = await loadWith(workspace, folder, options);
  const { adrs } = decisions;
  const existing = options.findExisting?.(adrs);
  if (existing) return { path: existing.path, changed: [] };
  const replaced = [...new Set(draft.supersedes?.map((id) => findAdr(adrs, id)))];
  const neighbour = neighbourIn(folder, adrs);
  const [title, date, status] = [oneLine(draft.title), today(), draft.status ?? 'proposed'];
  const path = posix.join(folder, fileNameLike(neighbour, title, nextNumber(workspace, folder, decisions), date));
  const { number } = nameOf(path);
  const supersedes = replaced.map((adr) => cite(adr, path, adrs));
  const text = await compose(path, draft, { number, status, date, supersedes }, dialectOf(neighbour, options.template));
  const retirements = (status === 'accepted' ? replaced : []).map(
    (adr): Revision => ({
      adr,
      revise: (current) => withStatus(current, 'superseded', cite({ path, number, title }, adr.path, adrs)),
    }),
  );
  const retired = await applyRevisions(workspace, retirements, () =>
    workspace.update(path, (current) => {
      if (current) throw new BylawError('conflict', `${path} already exists.`, ['Give the record another title.']);
      return text;
    }),
  );
  return { path, changed: [path, ...retired] };
}

interface Written {
  path: string;
  changed: string[];
}

/** Writes a new record with the next free number, in the dialect of its neighbours. `changed` lists the files written. */
export async function createAdr(
  workspace: Workspace,
  draft: NewAdr,
  options: CreateOptions = {},
): Promise<{ adr: Adr; changed: string[] }> {
  const before = await loadDecisions(workspace, { signal: options.signal });
  const [predecessor] = options.directory ? [] : (draft.supersedes ?? []).map((id) => findAdr(before.adrs, id));
  const folder =
    options.directory ?? (predecessor ? seriesOf(predecessor.path) : homeFolder(workspace, before, options));
  // Everyone who takes a number in this folder holds the same lock, which is named after no real file.
  const { path, changed } = await workspace.lock(posix.join(folder, '.numbering'), () =>
    writeRecord(workspace, folder, draft, options),
  );
  const isAt = (adr: Adr): boolean => adr.path === path;
  const found = (await loadDecisions(workspace, { signal: options.signal })).adrs.find(isAt);
  if (!found)
    options.warn?.(
      `Bylaw does not look for records in ${folder}. Name it in .adr-dir or ADR_DIRECTORY, and keep it out of .gitignore.`,
    );

  return { adr: found ?? findAdr(relate([await parseAdr(workspace.read(path))]), path), changed };
}
