import type { Finding } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { abbreviate } from '../../core/strings.ts';
import { importLanguageOf } from '../../languages/index.ts';
import { practiceUri } from '../practices/built-in.ts';
import { loadGuide } from '../practices/guide.ts';
import { type Topic, topicId } from '../practices/topic.ts';
import type { Context } from './schema.ts';
import type { Subject } from './statements.ts';

const MOST_PRACTICES = 5;
/** A name that more topics than this use, such as `self`, says nothing about any of them. */
const MOST_TOPICS_OF_A_NAME = 8;
/** One name that only this topic uses, or two that few do. */
const LEAST_LIKENESS = 0.6;

/** What code imports, calls and is decorated with. */
function namesUsedIn(code: string): Set<string> {
  return new Set(
    code.match(/(?<!def |function )\b[A-Za-z_]\w{2,}(?=\()|(?<=\b(?:import|from) ['"]?)[A-Za-z_]\w+|(?<=@)\w+/g),
  );
}

/** The topics whose examples do what the file does, the likest first. */
function alike(topics: readonly Topic[], used: ReadonlySet<string>): Topic[] {
  const names = new Map(
    topics.map((topic) => [
      topic,
      [...namesUsedIn(topic.examples.map(({ code }) => code).join('\n'))].filter((name) => used.has(name)),
    ]),
  );
  const holders = new Map<string, number>();
  for (const name of [...names.values()].flat()) holders.set(name, (holders.get(name) ?? 0) + 1);
  const weightOf = (name: string): number =>
    (holders.get(name) ?? 0) > MOST_TOPICS_OF_A_NAME ? 0 : 1 / (holders.get(name) ?? 1);
  return [...names]
    .map(([topic, shared]) => ({ topic, likeness: shared.reduce((sum, name) => sum + weightOf(name), 0) }))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ topic }) => topic);
}

/** The practices that the file's findings cite, then the team's own for its language, then those about what it does. */
export async function practicesFor(
  scope: Scope,
  subject: Pick<Subject, 'path'> | undefined,
  code: string,
  findings: readonly Finding[],
): Promise<Context['practices']> {
  const guide = await loadGuide(scope.workspace, scope);
  const language = subject && importLanguageOf(subject.path);
  const cited = new Set(findings.map(({ practice }) => practice));
  const isScript = (name: string | undefined): boolean => name === 'javascript' || name === 'typescript';
  const inLanguage = guide.topics.filter(
    (topic) => topic.language === language || (isScript(topic.language) && isScript(language)),
  );
  const topics = new Set([
    ...(cited.size > 0 ? guide.topics.filter((topic) => cited.has(practiceUri(topicId(topic)))) : []),
    ...(subject ? inLanguage : guide.topics).filter((topic) => topic.file?.startsWith('.bylaw/')),
    ...alike(inLanguage, namesUsedIn(code)),
  ]);
  return [...topics].slice(0, MOST_PRACTICES).map((topic) => ({
    uri: practiceUri(topicId(topic)),
    title: topic.title,
    description: abbreviate(topic.description.replace(/\s+/g, ' '), 120),
  }));
}
