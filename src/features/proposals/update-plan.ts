import { groupBy, plural } from '../../core/strings.ts';
import type { Compliance } from '../compliance/compliance.ts';
import type { Proposal } from './propose.ts';

interface Step {
  adr: string;
  action: string;
}

function repairs({ id, verdict, violations, evidence: [first], drift }: Compliance): Step[] {
  const place = `${first?.file}:${first?.line}`;
  const actions = [
    violations > 0 && `Fix ${plural(violations, 'violation')}, starting at ${place}, or supersede the decision.`,
    verdict === 'unchecked' && first && `Repair ${place}. ${first.message}`,
    ...drift.map(({ kind, technology, file, line }) =>
      kind === 'unwanted'
        ? `Remove ${technology} (${file}:${line}), or supersede the decision.`
        : `Adopt ${technology}, or supersede the decision with what the project uses now.`,
    ),
  ];
  return actions.flatMap((action) => (action ? { adr: id, action } : []));
}

/** What would bring the records and the code together: repairs first, then rules that would make a record checkable. */
export function updatePlan(reviews: readonly Compliance[], proposals: readonly Proposal[]): Step[] {
  const byRecord = groupBy(proposals, ({ adr }) => adr);
  const additions = reviews.flatMap(({ id }) => {
    const ids = byRecord.get(id)?.map(({ rule }) => rule.id);
    return ids
      ? { adr: id, action: `Add the rules that its text states (${ids.join(', ')}): see "bylaw adr suggest ${id}".` }
      : [];
  });
  return [...reviews.flatMap(repairs), ...additions];
}
