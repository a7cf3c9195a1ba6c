import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import type { Scope } from '../../core/scope.ts';
import { type Stack, stackOf } from '../compliance/drift.ts';
import { loadManifests } from '../inventory/dependencies.ts';
import { type Dependency, isForDevelopment, packageMatcher } from '../inventory/dependency.ts';
import { citeEvidence, technologiesInUse } from '../inventory/in-use.ts';
import { isProductFile } from '../inventory/layout.ts';
import { findMentions } from '../inventory/mentions.ts';
import { sentencesOf } from '../prose/sentences.ts';
import { stancesIn } from '../prose/stances.ts';

const names = z.array(z.string()).default([]);
const pattern = z.string().transform((source) => new RegExp(`\\b(?:${source})\\b`, 'i'));

const optionSchema = z.strictObject({
  name: z.string(),
  gain: z.string(),
  cost: z.string(),
  technologies: names,
  packages: names,
  when: pattern.optional(),
  unless: pattern.optional(),
});
const concernSchema = z.strictObject({
  name: z.string(),
  categories: names,
  asked: pattern,
  yieldsTo: z.string().optional(),
  options: z.array(optionSchema).min(2),
});
export type Concern = z.output<typeof concernSchema>;
type Option = z.output<typeof optionSchema>;

export const concerns = lazy(() => z.array(concernSchema).parse(readDataTable('decisions/concerns.yaml')));

export const tradeOffSchema = z.object({
  option: z.string(),
  gain: z.string(),
  cost: z.string(),
  has: z.array(z.string()).describe('What the project already has for it, with its place.'),
});
export type TradeOff = z.output<typeof tradeOffSchema>;

/** What the product is built on. */
export interface Assets {
  stack: Stack;
  dependencies: Dependency[];
}

export async function assetsOf(scope: Omit<Scope, 'files'>): Promise<Assets> {
  const { dependencies } = await loadManifests(scope);
  return {
    stack: stackOf((await technologiesInUse(scope)).technologies),
    dependencies: dependencies.filter(
      (entry) => isProductFile(entry.file) && entry.group !== 'indirect' && !isForDevelopment(entry),
    ),
  };
}

/** The concerns that a text raises, in the order in which it does. */
export function concernsIn(text: string): Concern[] {
  const mentions = findMentions(text);
  const raised = concerns().flatMap((concern) => {
    const named = mentions.find(({ technology }) => concern.categories.includes(technology.category));
    const at = concern.asked.exec(text)?.index ?? named?.start;
    return at === undefined ? [] : { concern, at };
  });
  return raised
    .filter(({ concern }) => !raised.some((other) => other.concern.name === concern.yieldsTo))
    .sort((a, b) => a.at - b.at)
    .map(({ concern }) => concern);
}

function weigh({ name, gain, cost, technologies, packages }: Option, { stack, dependencies }: Assets): TradeOff {
  const known = [...stack]
    .filter(([technology]) => technologies.includes(technology.name))
    .map(([technology, shown]) => `${technology.name} (${citeEvidence(shown)})`);
  const declared = packages.length > 0 ? dependencies.filter(packageMatcher(packages)) : [];
  const has = [...known, ...declared.map((entry) => `${entry.name} (${entry.file}:${entry.line})`)];
  return { option: name, gain, cost, has: has.slice(0, 3) };
}

function isRuledOut({ unless, technologies }: Option, nonGoal: string): boolean {
  const { ruledOut } = stancesIn(sentencesOf({ text: nonGoal, line: 1 }));
  return (
    unless?.test(nonGoal) ||
    ruledOut.some(({ term }) => term.technology?.name === technologies[0] && technologies.length > 0)
  );
}

/** The ways to settle a concern that suit what is asked, without those that a non-goal rules out. */
export function optionsFor(
  concern: Concern,
  asked: string,
  assets: Assets,
  nonGoals: readonly string[] = [],
): TradeOff[] {
  return concern.options
    .filter((option) => (option.when?.test(asked) ?? true) && !nonGoals.some((text) => isRuledOut(option, text)))
    .map((option) => weigh(option, assets));
}

/** The trade-off of an option in a person's words: by its name, or by a technology that answers the problem. */
export function tradeOffOf(words: string, problem: string, assets: Assets): TradeOff | undefined {
  const named = findMentions(words).map(({ technology }) => technology);
  const options = [...concernsIn(problem), ...concernsIn(words)].flatMap((concern) => concern.options);
  const option =
    options.find(({ name }) => name.toLowerCase() === words.toLowerCase()) ??
    options.find(
      ({ technologies, packages }) =>
        packages.includes(words.toLowerCase()) || named.some(({ name }) => technologies.includes(name)),
    );
  return option && weigh(option, assets);
}

export function describeTradeOff({ option, gain, cost, has }: TradeOff): string {
  return `${option}. For: ${gain}. Against: ${cost}.${has.length > 0 ? ` The project has ${has.join(' and ')}.` : ''}`;
}
