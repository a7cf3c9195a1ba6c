import { isAbsolute } from 'node:path';
import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { readFromGit } from '../../core/git/blobs.ts';
import { isInGitRepository } from '../../core/git/git.ts';
import { type Commit, readLog, WITH_FILES } from '../../core/git/log.ts';
import { findCommit } from '../../core/git/revisions.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { topicsInFile } from './project-files.ts';
import type { Topic } from './topic.ts';

export const topicChangeSchema = z.object({
  commit: z.string(),
  author: z.string(),
  date: z.string(),
  message: z.string(),
  change: z.enum(['added', 'changed', 'removed']),
  /** The parts of the topic that differ from the version before. */
  fields: z.array(z.string()),
  description: z.string(),
});
export type TopicChange = z.output<typeof topicChangeSchema>;

const MOST_COMMITS = 200;
const FIELDS = ['title', 'description', 'examples', 'tradeOffs', 'links', 'related'] as const;

async function topicIn(file: TextFile, current: Topic): Promise<Topic | undefined> {
  const topics = await topicsInFile(file);
  // A file of one topic gives it its name, so the topic is the same one after the file is renamed.
  return (
    topics.find(({ category, path }) => category === current.category && path === current.path) ??
    (topics.length === 1 && file.path !== current.file ? topics[0] : undefined)
  );
}

/** The commits that touched a file, oldest first, each with the name that the file had then. */
async function commitsOf(root: string, file: string, control: Control): Promise<Commit[]> {
  if (isInGitRepository(root) && !(await findCommit(root))) return [];
  const commits = await readLog(root, ['--follow', ...WITH_FILES, `--max-count=${MOST_COMMITS}`, '--', file], control);
  if (commits.length === MOST_COMMITS) control.warn?.(`Only the last ${MOST_COMMITS} commits of ${file} were read.`);
  return commits.reverse();
}

/** The commits that changed one of a project's topics, newest first. Others in the same file do not count. */
export async function topicHistory(root: string, topic: Topic, control: Control): Promise<TopicChange[]> {
  if (!topic.file || isAbsolute(topic.file)) return [];
  const changes: TopicChange[] = [];
  let previous: Topic | undefined;
  for (const { hash: commit, author, date, subject: message, files } of await commitsOf(root, topic.file, control)) {
    const version = await readFromGit(root, commit, files[0]?.path ?? topic.file)
      .then((file) => topicIn(file, topic))
      .catch((error: unknown) => {
        if (!(error instanceof BylawError)) throw error;
        // A version that was broken says nothing of the topic. One that was deleted removes it.
        return error.type === 'invalid_file' ? previous : undefined;
      });
    const fields = FIELDS.filter((field) => JSON.stringify(version?.[field]) !== JSON.stringify(previous?.[field]));
    const change = version ? (previous ? 'changed' : 'added') : 'removed';
    if (fields.length > 0)
      changes.unshift({
        commit,
        author,
        date,
        message,
        change,
        fields: change === 'changed' ? fields : [],
        description: version?.description ?? '',
      });
    previous = version;
  }
  return changes;
}
