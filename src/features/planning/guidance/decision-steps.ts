import { compareText, plural } from '../../../core/strings.ts';
import type { Compliance } from '../../compliance/compliance.ts';
import { lintDecisions } from '../../decisions/lint/lint.ts';
import { proposeRules } from '../../proposals/propose.ts';
import { suggestDecisions } from '../../proposals/suggest.ts';
import { placesOf } from '../generate.ts';
import { type Adviser, MOST_OF_A_KIND, type Step, some, step } from './step.ts';

const REQUIREMENTS = /(^|\/)(prd|product[-_]requirements)([-_.][^/]*)?\.md$/i;

export function violationStep({ id, title, reason, evidence }: Compliance): Step {
  return step(
    `Bring the code in line with "${title}"`,
    `${reason} See ${placesOf(evidence)}.`,
    'review_existing_adrs',
    { specificAdr: id },
  );
}

export const brokenRules: Adviser = {
  concerns: ['decisions', 'implementation', 'quality', 'structure', 'release', 'setup'],
  advise({ bylaws }) {
    const broken = bylaws.problems.filter(({ state }) => state !== 'off');
    const reason = `${placesOf(broken)}: ${broken[0]?.message} No review passes until then.`;
    return broken.length > 0
      ? [step(`Repair ${plural(broken.length, 'broken rule')}`, reason, 'validate_all_adrs')]
      : [];
  },
};

export const violatedDecisions: Adviser = {
  concerns: ['decisions', 'implementation', 'quality', 'structure', 'release'],
  advise: ({ verdicts }) =>
    verdicts
      .filter(({ verdict, status }) => verdict === 'violated' && status !== 'proposed')
      .sort((a, b) => b.violations - a.violations)
      .slice(0, MOST_OF_A_KIND)
      .map(violationStep),
};

export const faultyRecords: Adviser = {
  concerns: ['decisions'],
  async advise({ survey: { scope }, bylaws }) {
    const faults = (await lintDecisions(scope.workspace, bylaws, scope)).filter(
      ({ severity }) => severity !== 'nice-to-have',
    );
    return faults
      .slice(0, 1)
      .map(({ path, line, message }) =>
        step(
          `Mend ${plural(faults.length, 'fault')} in the records`,
          `${path}:${line}: ${message}`,
          'validate_all_adrs',
        ),
      );
  },
};

export const openProposals: Adviser = {
  concerns: ['decisions', 'planning', 'choice', 'implementation'],
  advise: ({ bylaws: { adrs } }) =>
    adrs
      .filter(({ standing }) => standing === 'proposed')
      .slice(0, MOST_OF_A_KIND)
      .map(({ title, date, path, statusText }) =>
        step(
          `Accept or reject "${title}"`,
          `Its status is "${statusText}"${date ? `, and it dates from ${date}` : ''}.`,
          'validate_adr',
          { adrPath: path },
        ),
      ),
};

export const decisionsInForce: Adviser = {
  concerns: ['onboarding', 'implementation'],
  advise({ bylaws: { adrs } }) {
    const titles = adrs
      .filter(({ standing }) => standing === 'binding')
      .sort((a, b) => b.rules.length - a.rules.length || compareText(b.date ?? '', a.date ?? ''))
      .map(({ title }) => `"${title}"`);
    const reason = `New code must keep to ${some(titles)}.`;
    return titles.length > 0
      ? [step(`Know the ${plural(titles.length, 'decision')} in force`, reason, 'get_architectural_context')]
      : [];
  },
};

export const firstRecord: Adviser = {
  concerns: ['setup', 'decisions'],
  advise({ bylaws, survey: { sources }, concerns }) {
    const isDue = bylaws.adrs.length === 0 && (sources.length > 0 || concerns.includes('setup'));
    const reason = `The project has ${plural(sources.length, 'source file')} and no decision records.`;
    return isDue ? [step('Start the decision log', reason, 'generate_adr_bootstrap')] : [];
  },
};

export const requirements: Adviser = {
  concerns: ['setup', 'planning', 'decisions'],
  advise: ({ survey, bylaws }) =>
    survey.files
      .filter((path) => REQUIREMENTS.test(path) && !bylaws.adrs.some(({ file }) => file.text.includes(path)))
      .slice(0, MOST_OF_A_KIND)
      .map((prdPath) =>
        step(`Draft decisions from ${prdPath}`, 'No record cites these requirements.', 'generate_adrs_from_prd', {
          prdPath,
        }),
      ),
};

export const unrecordedDecisions: Adviser = {
  concerns: ['decisions'],
  async advise({ survey: { scope } }) {
    const titles = (await suggestDecisions(scope.workspace, { signal: scope.signal })).map(({ title }) => `"${title}"`);
    const title = `Record ${plural(titles.length, 'decision')} that the project has made`;
    return titles.length > 0 ? [step(title, `No record states ${some(titles)}.`, 'suggest_adrs')] : [];
  },
};

export const unenforcedDecisions: Adviser = {
  concerns: ['decisions'],
  async advise({ survey: { scope } }) {
    const { rules } = await proposeRules(scope.workspace, { signal: scope.signal, source: 'adrs' });
    const reason = `The records state ${some(rules.map(({ rule }) => rule.id))} only in prose, so nothing checks that.`;
    return rules.length > 0
      ? [step(`Enforce ${plural(rules.length, 'rule')}`, reason, 'generate_rules', { source: 'adrs' })]
      : [];
  },
};
