// Usage: npm run recall -- practices QUESTIONS | lessons QUESTIONS LESSONS | research QUESTIONS PROJECT | locomo FOLDER
// See docs/search.md.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { meanBy } from 'es-toolkit';
import { scratchFolder } from '../bench/measure.ts';
import { catalog } from '../src/catalog/index.ts';
import { callTool } from '../src/catalog/pipeline/call-tool.ts';
import { groupBy } from '../src/core/strings.ts';
import { openWorkspace } from '../src/core/workspace/root.ts';

interface Question {
  query: string;
  /** Topics, lessons, or parts of paths. None for a question that should get no answer. */
  right: string[];
  kind?: string;
}

interface Turn {
  speaker: string;
  dia_id: string;
  text: string;
  blip_caption?: string;
}

type Ask = (query: string) => Promise<string[]>;

const print = (line: string): boolean => process.stdout.write(`${line}\n`);
const linesOf = <Line>(path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Gives one field of each result in a tool's lists, once the model, if there is one, has indexed everything. */
function asker(root: string, tool: string, argument: string, lists: string[], field: string, more = {}): Ask {
  const permissions = { write: false, execute: false, network: false };
  const request = { catalog, workspace: openWorkspace({ root }), permissions, budget: Infinity };
  return async function ask(query): Promise<string[]> {
    const result = await callTool(tool, { [argument]: query, ...more }, request);
    if (String(result.notice).includes('being indexed')) return sleep(1000).then(() => ask(query));
    return lists.flatMap((list) => result[list] as Record<string, string>[]).map((found) => found[field] ?? '');
  };
}

function memoryOf(entities: object[], more?: object): Ask {
  const root = scratchFolder();
  mkdirSync(join(root, '.bylaw'));
  const lines = entities.map((entity) => JSON.stringify({ type: 'entity', ...entity }));
  writeFileSync(join(root, '.bylaw', 'memory.jsonl'), lines.join('\n'));
  return asker(root, 'search_nodes', 'query', ['entities', 'related'], 'name', more);
}

async function score(
  path: string,
  ask: Ask,
  isRight = (found: string, right: string): boolean => found === right,
): Promise<void> {
  for (const [kind = 'questions', questions] of groupBy(linesOf<Question>(path), ({ kind }) => kind)) {
    let count = 0;
    for (const { query, right } of questions) {
      const top = (await ask(query)).slice(0, 3);
      const counts =
        right.length > 0 ? top.some((found) => right.some((each) => isRight(found, each))) : top.length > 0;
      count += Number(counts);
      if (counts === (right.length === 0)) process.stderr.write(`  ${query} -> ${top.join(', ')}\n`);
    }
    print(
      `${kind}: ${count} of ${questions.length} ${questions[0]?.right.length ? 'right in the top three' : 'answered'}`,
    );
  }
}

/** A turn is an entity. Adversarial questions, the fifth category, have no true answer and are left out. */
async function locomo(folder: string): Promise<void> {
  const answers: { wanted: string[]; found: string[] }[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const { qa, ...rest } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const sessions: Record<string, Turn[] | string> = rest.conversation ?? rest;
    const entities = Object.entries(sessions).flatMap(([session, turns]) =>
      /^session_\d+$/.test(session) && Array.isArray(turns)
        ? turns.map(({ dia_id, speaker, text, blip_caption = '' }) => ({
            name: dia_id,
            entityType: 'turn',
            observations: [`${speaker}: ${text} ${blip_caption}`.trim(), sessions[`${session}_date_time`]],
          }))
        : [],
    );
    const ask = memoryOf(entities, { relatedLimit: 10 });
    for (const { question, evidence, category } of qa) {
      const wanted: string[] = evidence.join(' ').match(/D\d+:\d+/g) ?? [];
      if (category === 5 || wanted.length === 0) continue;
      answers.push({ wanted, found: await ask(question) });
    }
  }
  for (const depth of [5, 10]) {
    const recall = meanBy(answers, ({ wanted, found }) =>
      meanBy(wanted, (id) => Number(found.slice(0, depth).includes(id))),
    );
    print(`Evidence recall at ${depth}: ${(100 * recall).toFixed(1)}% over ${answers.length} questions`);
  }
}

process.env.BYLAW_HISTORY_DAYS = '0';
const [what, questions = '', source = ''] = process.argv.slice(2);
if (what === 'practices')
  await score(questions, asker(scratchFolder(), 'search_best_practices', 'keyword', ['matches', 'related'], 'topic'));
else if (what === 'lessons') await score(questions, memoryOf(linesOf(source)));
else if (what === 'research')
  await score(questions, asker(resolve(source), 'perform_research', 'question', ['passages'], 'file'), (file, right) =>
    file.includes(right),
  );
else if (what === 'locomo') await locomo(questions);
else throw new Error('Name practices, lessons, research or locomo.');
