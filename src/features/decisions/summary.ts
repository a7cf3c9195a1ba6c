import * as z from 'zod';
import { type Adr, RELATIONS, STANDINGS, STATUSES } from './adr.ts';
import { decisionUri } from './load.ts';

/** A record as tools, resources and commands give it. */
export const adrSchema = z.object({
  id: z.string(),
  number: z.int().nullable(),
  title: z.string(),
  status: z.enum(STATUSES),
  statusText: z.string().nullable(),
  statusLine: z.int().nullable(),
  standing: z.enum(STANDINGS).describe('Whether its rules bind, only advise, or are off.'),
  date: z.string().nullable(),
  path: z.string(),
  uri: z.string(),
  supersedes: z.array(z.string()),
  supersededBy: z.array(z.string()),
  links: z.array(z.object({ relation: z.enum(RELATIONS), id: z.string() })),
  rules: z.array(z.record(z.string(), z.unknown())),
});

export type AdrSummary = z.output<typeof adrSchema>;

export function summarize(adr: Adr): AdrSummary {
  const { id, number, title, status, statusText, statusLine, standing, date, path } = adr;
  const { supersedes, supersededBy, links, rules } = adr;
  const uri = decisionUri(id);
  return {
    id,
    number,
    title,
    status,
    statusText,
    statusLine,
    standing,
    date,
    path,
    uri,
    supersedes,
    supersededBy,
    links,
    rules,
  };
}
