import type { Control } from '../../../core/async.ts';
import { parseProse, plainText } from '../../../core/documents/prose.ts';
import { groupBy, plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Adr } from '../../decisions/adr.ts';
import { createAdr } from '../../decisions/write/create.ts';
import type { DecisionData } from '../../decisions/write/render.ts';
import { citeEvidence } from '../../inventory/in-use.ts';
import { stancesIn, stancesOf } from '../../prose/stances.ts';
import {
  type Assets,
  assetsOf,
  type Concern,
  concerns,
  concernsIn,
  describeTradeOff,
  optionsFor,
} from '../concerns.ts';
import { type Passage, type ProductDocument, type Requirement, readProductDocument } from './read.ts';

export interface Drafted {
  adr: Adr;
  isNew: boolean;
  requirements: Passage[];
}

export interface Covered extends Requirement {
  /** The records of the concerns that it raises, the first raised first. */
  adrs: Adr[];
}

/** The line by which a later run knows the record, whatever has become of its title and text. */
function origin({ name }: Concern, path: string): string {
  return `Drafted from the requirements on ${name} in ${path}.`;
}

const quoted = ({ text, line }: Passage): string => `> ${text} (line ${line})`;

function draftFor(
  concern: Concern,
  quotes: Passage[],
  nonGoals: Passage[],
  path: string,
  assets: Assets,
): DecisionData {
  const { chosen, ruledOut } = stancesIn(quotes);
  const required = [...new Set(chosen.map(({ technology }) => technology))]
    .filter(
      (each) => concern.categories.includes(each.category) && !ruledOut.some(({ term }) => term.technology === each),
    )
    .map(({ name }) => name)
    .join(' and ');
  const asked = quotes.map(({ text }) => text).join('\n');
  const options = optionsFor(
    concern,
    asked,
    assets,
    nonGoals.map(({ text }) => text),
  );
  const bounds = nonGoals.filter(({ text }) => concernsIn(text).includes(concern));
  const atHand = options.filter(({ has }) => has.length > 0).map(({ option }) => `"${option}"`);
  const open = 'Not decided yet. The choice must meet what is quoted above.';
  const head = atHand.length > 0 ? ` The project already has parts for ${atHand.join(' and ')}.` : '';
  const present = [...assets.stack].filter(([{ category }]) => concern.categories.includes(category));
  return {
    title: required ? `Use ${required} for ${concern.name}` : `Choose an approach to ${concern.name}`,
    context: [
      `${path} has ${plural(quotes.length, 'requirement')} on ${concern.name}:`,
      ...quotes.map(quoted),
      ...(bounds.length > 0 ? ['It puts out of scope:', ...bounds.map(quoted)] : []),
    ].join('\n\n'),
    decision: required ? `We will use ${required} for ${concern.name}, as the requirements ask.` : open + head,
    consequences: `Work on ${quotes.length === 1 ? 'this requirement' : 'these requirements'} depends on this decision.`,
    alternatives: options.map(describeTradeOff),
    evidence: [origin(concern, path), ...present.map(([, shown]) => citeEvidence(shown))],
  };
}

function existingFor(concern: Concern, draft: DecisionData, path: string, adrs: readonly Adr[]): Adr | undefined {
  const isOwn = ({ title, outline }: Adr): boolean =>
    title === draft.title ||
    outline.blocks.some(({ kind, text }) => kind === 'item' && plainText(text) === plainText(origin(concern, path)));
  const settles = (adr: Adr): boolean =>
    adr.standing === 'binding' &&
    !draft.title.startsWith('Use') &&
    stancesOf(adr).chosen.some(({ technology }) => technology.category === concern.categories[0]);
  return adrs.find(isOwn) ?? adrs.find(settles);
}

/** A requirement that raises no concern itself belongs to that of its heading. */
function raisedBy({ text, topic }: Requirement): Concern[] {
  const own = concernsIn(text);
  return own.length > 0 ? own : concernsIn(topic).slice(0, 1);
}

/** Writes a proposed record for each concern that a product document raises, unless a record has settled or drafted it. */
export async function draftFromPrd(
  workspace: Workspace,
  path: string,
  directory: string | undefined,
  { signal, warn }: Control,
): Promise<Omit<ProductDocument, 'requirements'> & { drafted: Drafted[]; requirements: Covered[] }> {
  const { requirements, ...rest } = readProductDocument((await parseProse(workspace.read(path).text, path)).blocks);
  const assets = await assetsOf({ signal, warn, workspace });
  const raised = requirements.map((requirement) => ({ requirement, own: raisedBy(requirement) }));
  const byConcern = groupBy(
    raised.flatMap(({ requirement: { line, text }, own }) => own.map((concern) => ({ concern, line, text }))),
    ({ concern }) => concern.name,
  );
  const drafted = new Map<Concern, Drafted>();
  for (const concern of concerns()) {
    const quotes = byConcern.get(concern.name)?.map(({ line, text }) => ({ line, text }));
    if (!quotes) continue;
    const draft = draftFor(concern, quotes, rest.nonGoals, path, assets);
    const findExisting = (adrs: readonly Adr[]): Adr | undefined => existingFor(concern, draft, path, adrs);
    const { adr, changed } = await createAdr(workspace, draft, { signal, warn, directory, findExisting });
    drafted.set(concern, { adr, isNew: changed.length > 0, requirements: quotes });
  }
  if (drafted.size === 0)
    warn?.(
      `${path} has ${plural(requirements.length, 'requirement')}, and none raises an architectural concern that Bylaw knows.`,
    );
  return {
    ...rest,
    drafted: [...drafted.values()],
    requirements: raised.map(({ requirement, own }) => ({
      ...requirement,
      adrs: own.flatMap((concern) => drafted.get(concern)?.adr ?? []),
    })),
  };
}
