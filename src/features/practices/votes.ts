import { userInfo } from 'node:os';
import { sumBy } from 'es-toolkit';
import { Document } from 'yaml';
import * as z from 'zod';
import { conform, refuseNewerVersion } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { tryGit } from '../../core/git/git.ts';
import { perFile, type TextFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

const VOTES_PATH = '.bylaw/votes.yaml';
const VOTES_VERSION = 1;

export const voteSchema = z.enum(['up', 'down']);
type Vote = z.infer<typeof voteSchema>;

const votesFileSchema = z.strictObject({
  version: z.coerce.number().optional(),
  votes: z.record(z.string(), z.record(z.string(), voteSchema)).nullish(),
});

/** Up votes less down votes, by `category/topic`. */
export type VoteTotals = ReadonlyMap<string, number>;

const totalsOf = perFile(({ text, path }: TextFile): VoteTotals => {
  const document = parseYaml(text, path);
  refuseNewerVersion(document, VOTES_VERSION);
  const { votes } = conform(
    { ...document, value: document.value ?? {} },
    votesFileSchema,
    'Under "votes", each topic maps voters to up or down.',
  );
  const total = (ballots: Vote[]): number => sumBy(ballots, (vote) => (vote === 'up' ? 1 : -1));
  return new Map(Object.entries(votes ?? {}).map(([id, ballots]) => [id, total(Object.values(ballots))]));
});

export function loadVotes(workspace: Workspace): VoteTotals {
  const file = workspace.readIfPresent(VOTES_PATH);
  return file ? totalsOf(file) : new Map();
}

/** The name that the person commits under, or else their login. */
export async function defaultVoter(workspace: Workspace): Promise<string> {
  const configured = await tryGit(workspace.root, ['config', 'user.name']).catch(() => undefined);
  return configured?.stdout.toString().trim() || userInfo().username;
}

/** Records a vote in place of any that the voter gave the topic before. */
export async function castVote(workspace: Workspace, id: string, voter: string, vote: Vote): Promise<void> {
  await workspace.update(VOTES_PATH, (current) => {
    const hasVotes = current !== undefined && totalsOf(current).size > 0;
    const tree = hasVotes ? parseYaml(current.text, current.path).tree : new Document({ version: VOTES_VERSION });
    tree.setIn(['votes', id, voter], vote);
    return tree.toString();
  });
}
