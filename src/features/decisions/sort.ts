import { posix } from 'node:path';
import { type Control, yieldIfBusy } from '../../core/async.ts';
import { skip } from '../../core/scope.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { ParsedAdr, SkippedFile } from './adr.ts';
import { NOT_A_RECORD, readsAsDecision, reasonToSkip } from './classify.ts';
import type { Candidate } from './discover.ts';
import { parseAdr } from './parse.ts';
import { isFolderPage, nameOf } from './read/file-name.ts';

type Read = (candidate: Candidate) => TextFile;

const classify = perFile(async (file: TextFile) => {
  const adr = await parseAdr(file);
  return { adr, reason: reasonToSkip(adr) };
});

/** Most documents outside a folder of records have no such heading, and are never parsed. */
const DECISION_HEADING = /^[#=*\d. ]{0,10}(the )?(d[eé]cis|entscheid|besl|決定|决|결정|решение)/im;

const isEvidentRecord = perFile(async (file: TextFile): Promise<boolean> => {
  if (!DECISION_HEADING.test(file.text)) return false;
  const { adr, reason } = await classify(file);
  return reason === undefined && readsAsDecision(adr);
});

/** A stray counts if its text shows a record, or if it is numbered like most of its folder, which are records. */
async function withoutOtherDocuments(
  candidates: readonly Candidate[],
  read: Read,
  control: Control,
): Promise<Candidate[]> {
  const evident = new Set<Candidate>();
  const balance = new Map<string, number>();
  if (!candidates.some(({ isStray }) => isStray)) return [...candidates];
  for (const candidate of candidates) {
    await yieldIfBusy(control.signal);
    try {
      if (!candidate.isStray || (await isEvidentRecord(read(candidate)))) evident.add(candidate);
    } catch (error) {
      skip(candidate.path, error);
    }
    const folder = posix.dirname(candidate.path);
    if (nameOf(candidate.path).key) balance.set(folder, (balance.get(folder) ?? 0) + (evident.has(candidate) ? 1 : -1));
  }
  return candidates.filter(
    (candidate) =>
      evident.has(candidate) ||
      ((balance.get(posix.dirname(candidate.path)) ?? -1) >= 0 &&
        (nameOf(candidate.path).key || /readme|index|template/i.test(posix.basename(candidate.path)))),
  );
}

/** Sorts files into records and others. A file that cannot be read is reported, and hides no other. */
export async function sortCandidates(
  candidates: readonly Candidate[],
  read: Read,
  control: Control,
): Promise<{ parsed: ParsedAdr[]; skipped: SkippedFile[] }> {
  const parsed: ParsedAdr[] = [];
  const skipped: SkippedFile[] = [];
  for (const candidate of await withoutOtherDocuments(candidates, read, control)) {
    const { path, isStray } = candidate;
    await yieldIfBusy(control.signal);
    try {
      const { adr, reason } = await classify(read(candidate));
      if (isFolderPage(path) && parsed.at(-1)?.file.hash === adr.file.hash)
        skipped.push({ path, reason: 'It repeats the other page of its folder.' });
      else if (!reason) parsed.push(adr);
      else if (!isStray || reason !== NOT_A_RECORD) skipped.push({ path, reason });
    } catch (error) {
      skipped.push({ path, reason: skip(path, error).reason, failed: true });
    }
  }
  return { parsed, skipped };
}
