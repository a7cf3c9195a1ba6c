import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { BylawError } from '../../core/errors.ts';
import { explainModelFailure, type Model, openModel } from '../../core/model/model.ts';
import { readData } from '../../core/package.ts';
import { plural, wholeCharacters } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws, wholeProject } from '../compliance/bylaws.ts';
import { rulesOfSentences } from '../compliance/statements.ts';
import { demandsOf, isStatement } from '../prose/demands.ts';
import { type Draft, freeId } from '../prose/draft.ts';
import type { Sentence } from '../prose/sentences.ts';
import { loadProse, type ProseSource } from '../prose/sources.ts';
import { examplesOf } from '../rules/examples.ts';
import { acceptRules } from '../rules/given.ts';
import type { Rule } from '../rules/schema.ts';
import { projectMasker } from '../secrets/project-scanner.ts';
import { type Proposal, toProposal } from './propose.ts';
import { tried } from './trial.ts';

/** Each takes a local model some seconds. */
const MOST_STATEMENTS = 40;
const TRIES = 2;
const replySchema = z.object({ checkable: z.boolean(), rule: z.string() });

export interface Drafted {
  rules: Proposal[];
  /** The statements whose drafts failed, and why. */
  dropped: { path: string; line: number; reason: string }[];
}

/** A model's rule is data like any other: it must be valid, flag its bad example and pass its good one. It may fix nothing. */
async function verified(yaml: string, { scope }: ProseSource, workspace: Workspace, control: Control): Promise<Rule> {
  const [written] = [parseYaml(yaml.replace(/^```.*$/gm, ''), 'the draft').value].flat();
  const { source: _source, fix: _fix, ...own } = isRecord(written) ? written : {};
  const isOnFiles = !('forbid-command' in own || 'commit-message' in own);
  const [rule] = await acceptRules(
    [{ ...own, ...(isOnFiles && scope.length > 0 && { within: scope }) }],
    workspace,
    control,
  );
  if (rule && examplesOf(rule.definition, 'bad').length > 0 && examplesOf(rule.definition, 'good').length > 0)
    return rule.definition;
  throw new BylawError('invalid_argument', 'The rule needs a bad and a good example.', []);
}

/** A rule, why the last draft failed, or nothing if the model finds the statement a matter of judgement. */
async function draftOne(
  model: Model,
  prompt: string,
  verify: (yaml: string) => Promise<Rule>,
): Promise<Rule | string | undefined> {
  let complaint = '';
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const again = complaint && `\n\nYour last draft was refused: ${complaint}`;
    const { value } = await model.ask({
      instructions: readData('prose/drafting.md') + readData('prose/kinds.md'),
      prompt: prompt + again,
      schema: replySchema,
    });
    const { checkable, rule = '' } = replySchema.safeParse(value).data ?? {};
    if (checkable === false) return undefined;
    try {
      return await verify(rule);
    } catch (error) {
      if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
      complaint = error.message.replace(/^rules\[0\]: /, '');
    }
  }
  return complaint;
}

/** Bans that name something are the likeliest to be checkable, so they go first. */
const promise = (sentence: Sentence): number =>
  Math.max(
    ...demandsOf(sentence).map(({ polarity, terms }) => Number(polarity === 'forbids') + Number(terms.length > 0)),
  );

function governingNothing(drafts: readonly Draft[], sound: readonly Draft[]): Drafted['dropped'] {
  return drafts.flatMap(({ rule, source, sentence }) =>
    source && sentence && !sound.some((each) => each.rule === rule)
      ? { path: source.path, line: sentence.line, reason: 'It governs no file.' }
      : [],
  );
}

/** Has the configured model draft rules for the statements that have neither a rule nor one of `proposed`. */
export async function draftWithModel(
  workspace: Workspace,
  proposed: readonly Proposal[],
  control: Control,
): Promise<Drafted> {
  // A model's deadline starts when it is opened, and each statement needs one of its own.
  const connect = (): Promise<Model> => openModel({ mask: projectMasker(workspace, control), signal: control.signal });
  const { adrs, rules } = await loadBylaws(workspace, control);
  const [sources, scope] = [await loadProse(workspace, adrs, control), await wholeProject(workspace, control)];
  const [enforced, quoted] = [rulesOfSentences(sources, rules), new Set(proposed.map(({ quote }) => quote))];
  const open = sources
    .flatMap((source) => source.sentences.map((sentence) => ({ source, sentence })))
    .filter(({ sentence }) => isStatement(sentence) && !enforced.has(sentence) && !quoted.has(sentence.text))
    .sort((a, b) => promise(b.sentence) - promise(a.sentence));
  if (open.length > MOST_STATEMENTS)
    control.warn?.(`The model saw the likeliest ${MOST_STATEMENTS} of ${open.length} unchecked statements.`);
  const folders = [...new Set(scope.files.map((path) => path.split('/').slice(0, -1).slice(0, 2).join('/')))].join(' ');
  const taken = new Set([...rules.map(({ definition }) => definition.id), ...proposed.map(({ rule }) => rule.id)]);
  const [drafts, dropped]: [Draft[], Drafted['dropped']] = [[], []];
  for (const [index, { source, sentence }] of open.slice(0, MOST_STATEMENTS).entries()) {
    const prompt = `Folders: ${wholeCharacters(folders, 600)}\nHeading: ${sentence.headings?.join(' > ')}\nStatement: ${sentence.meaning ?? sentence.text}`;
    let rule: Rule | string | undefined;
    try {
      rule = await draftOne(await connect(), prompt, (yaml) => verified(yaml, source, workspace, control));
    } catch (error) {
      if (index === 0) throw error;
      control.warn?.(`The model stopped after ${plural(index, 'statement')}. ${explainModelFailure(error)}`);
      break;
    }
    if (typeof rule === 'string') dropped.push({ path: source.path, line: sentence.line, reason: rule });
    else if (rule) drafts.push({ rule: { ...rule, id: freeId(rule.id, taken) }, source, sentence });
    control.progress?.(index + 1, Math.min(open.length, MOST_STATEMENTS));
  }
  const sound = await tried(drafts, scope);
  return { rules: sound.map(toProposal), dropped: [...dropped, ...governingNothing(drafts, sound)] };
}
