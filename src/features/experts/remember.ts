import type { Control } from '../../core/async.ts';
import { reportError } from '../../core/errors.ts';
import { abbreviate, sha256 } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Measures } from '../../languages/measure/measures.ts';
import { deleteObservations, mergeGraph } from '../memory/changes.ts';
import { hasMemory, openMemory } from '../memory/open.ts';
import type { GraphData } from '../memory/records.ts';
import { maskForProject } from '../secrets/output-masking.ts';
import type { Expert } from './expert.ts';
import type { Submission } from './submission.ts';

interface Remembered {
  expert: Expert;
  submission: Submission;
  measures?: Measures;
  result: { review: string; suggestions: string[]; rating: number; model?: string };
}

/** A shorter line, such as `return total`, gives nothing away and may be plain English. */
const SHORTEST_QUOTE = 16;
const MOST_NAMES = 100;

/** A model may quote the code that it reviews, and the graph is committed. */
function withoutCode(texts: readonly string[], code: string): string[] {
  const lines = new Set(code.split('\n').map((line) => line.trim().replace(/\s*[;:{]$/, '')));
  const all = texts.join('\n');
  const quoted = [...lines].filter(
    (line) => line.length >= SHORTEST_QUOTE && /[\s=(]/.test(line) && all.includes(line),
  );
  return texts.map((text) =>
    quoted.reduce((rest, line) => rest.replaceAll(line, '[code]'), text.replace(/```[\s\S]*?(```|$)/g, '[code]')),
  );
}

function graphOf({ expert, submission, measures, result }: Remembered): GraphData {
  const { text, filePath, language, description } = submission;
  const hash = sha256(text.trim());
  const code = `${filePath ?? 'snippet'}@${hash.slice(0, 12)}`;
  const review = `${expert.name} review of ${code}`;
  const author = `${expert.name} (expert)`;
  const defined = [
    ...(measures?.classes ?? []),
    ...(measures?.functions ?? []).filter(({ isAnonymous }) => !isAnonymous),
  ];
  const names = [...new Set(defined.map(({ name }) => name))].slice(0, MOST_NAMES).join(', ');
  const facts = (fields: Record<string, string | number | undefined>): string[] =>
    Object.entries(fields).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
  const said = [
    ...facts({ Description: description && abbreviate(description, 500), Review: result.review }),
    ...result.suggestions.map((suggestion) => `Suggestion: ${suggestion}`),
  ];
  const verdict = facts({ Rating: `${result.rating}/5`, Source: result.model ?? 'static', Covers: names });
  return {
    entities: [
      { name: review, entityType: 'CodeReview', observations: [...verdict, ...withoutCode(said, text)] },
      {
        name: code,
        entityType: 'Code',
        observations: facts({ Path: filePath, Language: language, 'SHA-256': hash, Defines: names }),
      },
      { name: author, entityType: 'Expert', observations: facts({ Focus: expert.focus }) },
    ],
    relations: [
      { from: review, to: code, relationType: 'reviews' },
      { from: author, to: review, relationType: 'authored' },
    ],
  };
}

/** Stores a review in place of the same expert's last one of the same code, and gives its name. It can only warn. */
export async function remember(
  remembered: Remembered,
  workspace: Workspace,
  control: Control,
): Promise<string | undefined> {
  if (!hasMemory(workspace)) return undefined;
  try {
    const data = await maskForProject(workspace, graphOf(remembered));
    const { name = '', observations = [] } = data.entities[0] ?? {};
    await openMemory(workspace).change((graph) => {
      const outdated = (graph.entity(name)?.observations ?? []).filter(
        (text) => /^(Rating|Source|Description|Review|Suggestion): /.test(text) && !observations.includes(text),
      );
      const plans = [deleteObservations([{ entityName: name, observations: outdated }]), mergeGraph(data)];
      return { changes: plans.flatMap((plan) => plan(graph).changes), result: undefined };
    }, control);
    return name;
  } catch (error) {
    control.warn?.(`The review was not stored. ${reportError(error).message}`);
    return undefined;
  }
}
