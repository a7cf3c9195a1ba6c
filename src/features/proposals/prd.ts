import type { Control } from '../../core/async.ts';
import type { Block } from '../../core/documents/outline.ts';
import { parseProse, plainText } from '../../core/documents/prose.ts';
import { plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Stack, stackOf } from '../compliance/drift.ts';
import type { Adr } from '../decisions/adr.ts';
import { createAdr } from '../decisions/write/create.ts';
import type { DecisionData } from '../decisions/write/render.ts';
import { citeEvidence, technologiesInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';
import type { Technology } from '../inventory/technologies.ts';
import { type Sentence, sentencesOf } from '../prose/sentences.ts';
import { stancesIn, stancesOf } from '../prose/stances.ts';
import { type Concern, concerns } from '../prose/tables.ts';

const EXCLUDED =
  /\b(out[ -]of[ -]scope|not in scope|non[ -]?goals?|future|later|won'?t (have|do)|open questions|competit\w+|glossary|appendix)\b/i;
const REQUIRING =
  /requirement|feature|stor(y|ies)|constraint|criteria|scope|functional|security|performance|technical|capabilit/i;
const DEMAND = /\b(must|shall|should|needs? to|has to|have to|required?|requires|will|can|want to|able to)\b/i;
const WAIVER =
  /^no\b.*\b(needed|required)|\b(not (be )?(needed|required|supported)|no need|does not need|do not need)\b/i;

/** The sentences of a product document that ask for something, leaving out what it puts out of scope. */
function requirementsIn(blocks: readonly Block[]): Sentence[] {
  let headings: Block[] = [];
  return blocks.flatMap((block, index) => {
    if (block.kind === 'heading') headings = [...headings.filter(({ level }) => level < block.level), block];
    const sections = headings
      .filter((heading) => heading !== blocks[0] || index === 0 || heading.level > 1)
      .map(({ text }) => text)
      .join('\n');
    if (
      block.kind === 'heading' ||
      block.kind === 'code' ||
      (block.kind === 'row' && block.level === 0) ||
      EXCLUDED.test(sections)
    )
      return [];
    const isListed = block.kind !== 'paragraph' && REQUIRING.test(sections);
    return sentencesOf(block).filter(
      ({ text }) =>
        (isListed || DEMAND.test(text)) && !EXCLUDED.test(text) && !WAIVER.test(text) && !text.endsWith(':'),
    );
  });
}

function answers({ categories }: Concern, { category }: Technology): boolean {
  return categories.includes(category);
}

function raising(concern: Concern, requirements: readonly Sentence[]): Sentence[] {
  const asked = new RegExp(`\\b(?:${concern.asked})\\b`, 'i');
  return requirements.filter(
    ({ text }) => asked.test(text) || findMentions(text).some(({ technology }) => answers(concern, technology)),
  );
}

/** The line by which a later run knows the record, whatever has become of its title and text. */
function origin({ name }: Concern, path: string): string {
  return `Drafted from the requirements on ${name} in ${path}.`;
}

function draftFor(concern: Concern, quotes: readonly Sentence[], path: string, stack: Stack): DecisionData {
  const { chosen, ruledOut } = stancesIn(quotes);
  const names = (technologies: Iterable<Technology>): string =>
    [...new Set(technologies)]
      .filter((each) => answers(concern, each) && !ruledOut.some(({ term }) => term.technology === each))
      .map(({ name }) => name)
      .join(' and ');
  const [required, present] = [names(chosen.map(({ technology }) => technology)), names(stack.keys())];
  const count = plural(quotes.length, 'requirement');
  const evidence = [...stack]
    .filter(([technology]) => answers(concern, technology))
    .map(([, shown]) => citeEvidence(shown));
  const decision = required
    ? `We will use ${required} for ${concern.name}, as the requirements ask.`
    : `Not decided yet. The choice must meet the ${count} above.${present && ` The project already has ${present}, which may do.`}`;
  return {
    title: required ? `Use ${required} for ${concern.name}` : `Choose an approach to ${concern.name}`,
    context: [
      `${path} has ${count} on ${concern.name}:`,
      ...quotes.map(({ text, line }) => `> ${text} (line ${line})`),
    ].join('\n\n'),
    decision,
    consequences: `Work on ${quotes.length === 1 ? 'this requirement' : 'these requirements'} depends on this decision.`,
    evidence: [origin(concern, path), ...evidence],
  };
}

export interface Drafted {
  adr: Adr;
  isNew: boolean;
  requirements: Sentence[];
}

/** Writes a proposed record for each concern that a product document raises, unless a record has settled or drafted it. */
export async function draftFromPrd(
  workspace: Workspace,
  path: string,
  directory: string | undefined,
  control: Control,
): Promise<Drafted[]> {
  const requirements = requirementsIn((await parseProse(workspace.read(path).text, path)).blocks);
  const stack = stackOf((await technologiesInUse({ ...control, workspace })).technologies);
  const drafted: Drafted[] = [];
  for (const concern of concerns()) {
    const quotes = raising(concern, requirements);
    if (quotes.length === 0) continue;
    const draft = draftFor(concern, quotes, path, stack);
    const isOwn = ({ title, outline }: Adr): boolean =>
      title === draft.title ||
      outline.blocks.some(({ kind, text }) => kind === 'item' && plainText(text) === plainText(origin(concern, path)));
    const settles = (adr: Adr): boolean =>
      adr.standing === 'binding' &&
      !draft.title.startsWith('Use') &&
      stancesOf(adr).chosen.some(({ technology }) => technology.category === concern.categories[0]);
    const findExisting = (adrs: readonly Adr[]): Adr | undefined => adrs.find(isOwn) ?? adrs.find(settles);
    const { adr, changed } = await createAdr(workspace, draft, {
      signal: control.signal,
      warn: control.warn,
      directory,
      findExisting,
    });
    drafted.push({ adr, isNew: changed.length > 0, requirements: quotes });
  }
  if (drafted.length === 0)
    control.warn?.(
      `${path} has ${plural(requirements.length, 'requirement')}, and none raises an architectural concern that Bylaw knows.`,
    );
  return drafted;
}
