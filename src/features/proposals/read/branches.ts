import type { Draft } from '../../prose/draft.ts';
import { termsIn } from '../../prose/terms.ts';
import { draftFor, examples, type Reading } from './reading.ts';

const CREATING = ['git checkout -b', 'git switch -c'];
const NAMING =
  /\bbranch(es)? (nam(es?|ing)|format|prefix|conventions?|patterns?)|\bname ([\w-]+ ){0,2}branch|^branch(es)?:|\bbranch(es)? (must|should) /i;

/** "Name branches `type/summary`", and "a branch name has no `bot/` prefix". */
export function branchNames(reading: Reading): Draft[] {
  const { demand } = reading;
  const text = `${demand.label && !demand.isLabel ? `${demand.label}: ` : ''}${demand.text}`;
  const shapes = termsIn(demand, demand.text.replace(/⟪.*?⟫/g, '')).flatMap(
    (term) => /^([<{[]?[\w|-]+[>}\]]?)\/(?![\w-]*\.\w)/.exec(term.text)?.[1] ?? [],
  );
  const [first] = shapes;
  if (!first || !NAMING.test(text) || shapes.includes('origin')) return [];
  if (demand.polarity === 'forbids' || /\bwithout (an? |the )?⟦/.test(text)) {
    const banned = shapes.flatMap((shape) => CREATING.map((command) => `${command} ${shape}/*`));
    const shown = examples(`git switch -c ${first}/cart`, 'git switch -c cart');
    return [draftFor(reading, { id: 'no-branch-prefix', 'forbid-command': banned, ...shown })];
  }
  // A list of prefixes is seldom whole, so any prefix will do.
  const shown = examples('git switch -c cart', 'git switch -c fix/cart');
  return [draftFor(reading, { id: 'branch-names', 'forbid-command': CREATING, unless: '*/*', ...shown })];
}
