import { findAdr } from '../../features/decisions/find.ts';
import { decisionUri, loadDecisions } from '../../features/decisions/load.ts';
import { summarize } from '../../features/decisions/summary.ts';
import type { Resource } from '../resource.ts';

export const adrList: Resource = {
  uri: 'adr://adr_list',
  name: 'Decision records',
  description: 'Every architecture decision record of the project, with its status, links and rules.',
  mimeType: 'application/json',
  async read(_variables, call) {
    const { adrs, skipped } = await loadDecisions(call.workspace, call);
    return { adrs: adrs.map(summarize), skipped, total: adrs.length };
  },
};

export const adrById: Resource = {
  uri: 'adr://adr/{id}',
  name: 'Decision record',
  description: 'One architecture decision record and its text, by id or by number.',
  mimeType: 'application/json',
  async read({ id = '' }, call) {
    const adr = findAdr((await loadDecisions(call.workspace, call)).adrs, id);
    return { ...summarize(adr), content: adr.file.text };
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
