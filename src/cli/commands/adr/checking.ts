import { validateAllAdrs } from '../../../catalog/decisions/validate-adrs.ts';
import type { Control } from '../../../core/async.ts';
import { plural } from '../../../core/strings.ts';
import type { validateDecisions } from '../../../features/compliance/validate.ts';
import { findAdr } from '../../../features/decisions/find.ts';
import { loadDecisions } from '../../../features/decisions/load.ts';
import { adoptProposals } from '../../../features/proposals/adopt.ts';
import { type Proposal, proposeRules } from '../../../features/proposals/propose.ts';
import { inTerminal, masked } from '../../answer.ts';
import { EXIT, type ExitCode } from '../../command.ts';
import { paint, printAs, printable } from '../../terminal.ts';
import { showProposals } from '../rules/proposing.ts';
import type { Invocation } from './invocation.ts';

/** The exit code is about the records. Whether the code keeps them is for `bylaw review` to judge. */
export async function lint({ call, flags }: Invocation): Promise<ExitCode> {
  const result = await call<Awaited<ReturnType<typeof validateDecisions>>>(validateAllAdrs);
  const { problems, violations, records } = result;
  const serious = problems.filter(({ severity }) => severity !== 'nice-to-have');
  const lines = problems.map(({ path, line, severity, kind, message }) => {
    const label = paint(severity === 'nice-to-have' ? 'blue' : 'yellow', `${severity}[${kind}]`);
    return `${printable(path)}:${line}: ${label} ${printable(message)}`;
  });
  const summary = `${problems.length > 0 ? plural(problems.length, 'problem') : 'No problems'} in ${plural(records, 'record')}.`;
  const more =
    violations.length > 0
      ? ` The code has ${plural(violations.length, 'violation')} of their rules: see "bylaw review --only decisions".`
      : '';
  printAs(flags.format, result, [...lines, paint('bold', summary) + more].join('\n'));
  if (serious.some(({ kind }) => kind === 'broken-rule')) return EXIT.error;
  return serious.length > 0 ? EXIT.findings : EXIT.clean;
}

interface Suggested {
  rules: Proposal[];
  unchecked: string[];
  changed: string[];
}

/** The rules are adopted as they were proposed, and masked only for showing. */
async function propose({ workspace, directory, args, flags }: Invocation, control: Control): Promise<Suggested> {
  const options = { ...control, directory };
  const { adrs } = await loadDecisions(workspace, options);
  const ids = args.map((id) => findAdr(adrs, id).id);
  const isAsked = (id: string | undefined): boolean => ids.length === 0 || ids.includes(id ?? '');
  const proposed = await proposeRules(workspace, {
    ...options,
    source: ids.length > 0 || flags.write ? 'adrs' : 'both',
  });
  const rules = proposed.rules.filter(({ adr, path }) => isAsked(adr) && (adr || !path));
  const unchecked = proposed.unchecked.filter(isAsked);
  const changed = flags.write ? await adoptProposals(workspace, rules, control) : [];
  return { rules, unchecked, changed };
}

export async function suggest(invocation: Invocation): Promise<undefined> {
  const { workspace, flags } = invocation;
  const suggested = inTerminal(workspace, (control) => propose(invocation, control));
  const { rules, unchecked, changed } = await masked(workspace, suggested);

  const stated = plural(rules.filter(({ adr }) => adr).length, 'rule');
  const advice = rules.some(({ adr }) => adr)
    ? `The records state ${stated}. Read them, then add them with --write.`
    : 'The text of the records gives no new rule.';
  const paragraphs = [
    ...showProposals(rules),
    ...(unchecked.length > 0
      ? [
          [
            paint('bold', `No rule checks ${plural(unchecked.length, 'decision')}:`),
            ...unchecked.map((id) => `  ${printable(id)}`),
          ].join('\n'),
        ]
      : []),
    changed.length > 0 ? `Added ${stated} to ${plural(changed.length, 'record')}.` : advice,
  ];
  printAs(flags.format, { rules, unchecked, changed }, paragraphs.join('\n\n'));
}
