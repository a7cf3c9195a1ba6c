import { isGenerated } from '../../core/syntax/generated.ts';
import { isTestData, isTestFile } from '../../languages/index.ts';
import type { Cut } from './cut.ts';
import type { Material } from './material.ts';

/** What a team decided or learnt answers a question better than a line that only uses the words. */
const WEIGHTS: Record<Material['source'], number> = {
  decision: 1.5,
  research: 1.3,
  memory: 1.3,
  doc: 1,
  code: 1,
  commit: 0.7,
};
const ASIDE = 0.4;

const LANGUAGE = '(?:ar|de|es|fa|fr|hi|id|it|ja|ko|nl|pl|pt|ru|tr|uk|vi|zh)(?:[-_][a-z]{2,4})?';
const TRANSLATION = new RegExp(
  `\\.(pot?|xlf|xliff)$|(^|/)(locales?|i18n|l10n|translations?)/(.+/|[^/]+\\.(json|ya?ml|md)$)|(^|/)docs?/${LANGUAGE}/|[._-]${LANGUAGE}\\.(mdx?|rst)$`,
  'i',
);
const COPIED = /(^|\/)(_vendor|vendored|node_modules|site-packages)\/|\.bundle\.js$/;
const RELEASE_NOTES = /(^|\/)(change(logs?|s)|history|news|releases?(-notes)?)(\/|(\.(md|rst|txt|adoc))?$)/i;
const SUPPORT = /(^|\/)(examples?|samples?|demos?|benchmarks?|scripts|tools|\.[^/]+)\/|\.(json|html|d\.[cm]?ts)$/;
const VERDICT = /^(the )?decision( outcome)?\W*$/i;
const ONLY_NAMES = /^(?:(?:import|from|#include) .*\s+){2}/;

/** How likely a text is to be where something is defined or explained. */
export function weightOfText({ source, file = '', text, isRetired }: Material, isAboutTests: boolean): number {
  if (source !== 'code' && source !== 'doc') return WEIGHTS[source] * (isRetired ? 0.6 : 1);
  const isTest = isTestData(file) || (isTestFile(file) && !isAboutTests);
  const isAside =
    isTest || isGenerated(file, text) || [TRANSLATION, COPIED, RELEASE_NOTES].some((kind) => kind.test(file));
  if (isAside) return ASIDE;
  return SUPPORT.test(file) ? 0.7 : 1;
}

/** What a record decides answers a question about its title, in whatever words. */
export const isVerdict = ({ source }: Material, { heading }: Cut): boolean =>
  source === 'decision' && VERDICT.test(heading);

export function weightOfPassage(material: Material, cut: Cut): number {
  if (isVerdict(material, cut)) return 2;
  if (ONLY_NAMES.test(cut.text) || /^(links|references)/i.test(cut.heading)) return 0.6;
  return cut.opens ? 1.1 : 1;
}
