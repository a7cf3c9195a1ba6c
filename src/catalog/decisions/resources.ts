import type { Adr } from '../../features/decisions/adr.ts';
import { findAdr } from '../../features/decisions/find.ts';
import { decisionUri, loadDecisions } from '../../features/decisions/load.ts';
import { summarize } from '../../features/decisions/summary.ts';
import { ruleUri } from '../../features/rules/rule.ts';
import { loadBoard } from '../../features/tasks/board.ts';
import type { Call } from '../call.ts';
import { answerOf } from '../pipeline/call-tool.ts';
import type { Resource } from '../resource.ts';
import { validateAllAdrs } from './validate-adrs.ts';

const decision = async (id: string, call: Call): Promise<Adr> =>
  findAdr((await loadDecisions(call.workspace, call)).adrs, id);

export const adrList: Resource = {
  uri: 'adr://adr_list',
  name: 'Decision records',
  description: 'Every architecture decision record of the project, with its status, links and rules.',
  sources: ['decisions'],
  list: 'adrs',
  async read(_variables, call) {
    const { adrs, skipped } = await loadDecisions(call.workspace, call);
    return { adrs: adrs.map(summarize), skipped };
  },
};

export const adrTexts: Resource = {
  uri: 'adr://adr_texts',
  name: 'Decision texts',
  description: 'The text of every decision record, to search them or to read many at once.',
  sources: ['decisions'],
  list: 'adrs',
  async read(_variables, call) {
    const { adrs } = await loadDecisions(call.workspace, call);
    return { adrs: adrs.map(({ id, file }) => ({ id, uri: decisionUri(id), content: file.text })) };
  },
};

export const adrById: Resource = {
  uri: 'adr://adr/{id}',
  name: 'Decision record',
  description: 'One architecture decision record and its text, by id or by number.',
  sources: ['decisions', 'tasks'],
  listedFrom: ['decisions'],
  async read({ id = '' }, call) {
    const adr = await decision(id, call);
    return { ...summarize(adr), content: adr.file.text };
  },
  canonical: async ({ id = '' }, call) => decisionUri((await decision(id, call)).id),
  async related({ id = '' }, call) {
    const [adr, { adrs }] = [await decision(id, call), await loadDecisions(call.workspace, call)];
    const citing = adrs.filter(({ links }) => links.some((link) => link.id === adr.id));
    const linked = [...adr.supersededBy, ...adr.supersedes, ...[...adr.links, ...citing].map((other) => other.id)];
    const rules = adr.rules.flatMap((rule) => (typeof rule.id === 'string' ? ruleUri(rule.id) : []));
    const { todos } = await loadBoard(call.workspace, call);
    const tasks = todos.filter(({ decisions }) => decisions.some((cited) => cited.id === adr.id));
    return [...linked.map(decisionUri), ...rules, ...tasks.map(({ uri }) => uri)];
  },
  async instances(call) {
    const { adrs } = await loadDecisions(call.workspace, call);
    return adrs.map(({ id, title, status }) => ({
      uri: decisionUri(id),
      name: title,
      description: `Status: ${status}.`,
    }));
  },
};

export const validationResults: Resource = {
  uri: 'adr://validation_results',
  name: 'Validation results',
  description: 'What is wrong with the decision records, and where the code breaks their rules.',
  sources: ['decisions', 'files'],
  list: 'violations',
  read: (_variables, call) => answerOf(validateAllAdrs, {}, call),
};
