import { itemsOf } from '../../prose/demands.ts';
import { compact, type Draft, ruleId } from '../../prose/draft.ts';
import { spelledOut } from '../../prose/terms.ts';
import { draftFor, examples, type Reading } from './reading.ts';
import { isAmong } from './tables.ts';

const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[a-z\d]+/g) ?? [])
    .filter((word) => !isAmong('plainWords', word) && !/^(server|script|command|suite)s?$/.test(word))
    .map((word) => word.replace(/^development$/, 'dev').replace(/s$/, ''))
    .sort();

/** "Do not run `build`" and "never start the dev server" name a script of the project. */
export function scriptBans(reading: Reading): Draft[] {
  const { demand, place, scripts } = reading;
  const isRunning = demand.relation === 'run' || /^start/.test(demand.verb);
  const isAlways = !demand.subject && place.open.every(({ word }) => word === 'as' || word === 'without');
  if (demand.polarity !== 'forbids' || !isRunning || !isAlways || /\b(full|all|whole|entire)\b/i.test(demand.object))
    return [];
  const named = itemsOf(demand.object).map((item) => wordsIn(spelledOut(demand, item)).join());
  const found = [...scripts()].flatMap((script) => {
    const [tool, name = ''] = script.split(' ');
    return tool === 'npm' && name && named.includes(wordsIn(name).join()) ? name : [];
  });
  const commands = found.flatMap((name) => ['npm', 'pnpm', 'yarn', 'bun'].map((manager) => `${manager} ${name}`));
  const rule = { id: ruleId('no', ...found), 'forbid-command': compact(commands) };
  return found.length > 0 ? [draftFor(reading, { ...rule, ...examples(`npm run ${found[0]}`, 'npm install') })] : [];
}
