import { type Draft, ruleId } from '../../prose/draft.ts';
import { spelledOut, termsIn } from '../../prose/terms.ts';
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

/** "Pull requests target `develop`, never `main`". */
export function baseBranches(reading: Reading): Draft[] {
  const { demand } = reading;
  const [, name] = /^`?(main|master)`?$/.exec(spelledOut(demand, demand.object)) ?? [];
  const isOnRequests = /\b(PRs?|pull requests?)\b.*\b(target|against|to|into)\b/i.test(demand.instead?.text ?? '');
  if (!name || !demand.isContrast || !isOnRequests) return [];
  // A release is merged there too, so this is advice.
  const rule = {
    id: ruleId('no pull requests to', name),
    'forbid-command': ['--base', '-B'].map((flag) => `gh pr create ${flag} ${name}`),
    ...examples(`gh pr create --base ${name}`, 'gh pr create --base next'),
  };
  return [draftFor({ ...reading, place: { ...reading.place, hasEscape: true } }, rule)];
}
