import { yieldIfBusy } from '../../../core/async.ts';
import { ImportGraph } from '../../inventory/imports/graph.ts';
import type { Evaluation } from '../evaluation.ts';
import type { Breach, LoadedRule } from '../rule.ts';
import type { Rule } from '../schema.ts';
import { independenceBreaches, layerBreaches } from './boundaries.ts';
import { cycleBreaches } from './cycles.ts';
import type { ImportCheck, ImportsOf } from './edges.ts';
import { forbiddenImports } from './forbid-import.ts';

function checkOf(rule: Rule): ImportCheck {
  if (rule.layers) return layerBreaches;
  if (rule.independent) return independenceBreaches;
  return rule['no-cycles'] ? cycleBreaches : forbiddenImports;
}

/** One statement can import several things, and is one mistake. */
function onePerStatement(breaches: Breach[]): Breach[] {
  const seen = new Set<string>();
  return breaches.filter(({ file, line, column }) => seen.size < seen.add(`${line}:${column}:${file}`).size);
}

/** The rules about imports. Files outside the scope are read only for a rule that follows chains. */
export async function checkImportRules(rules: LoadedRule[], evaluation: Evaluation): Promise<void> {
  const graph = new ImportGraph(evaluation.scope, evaluation.project);
  for (const rule of rules) {
    await yieldIfBusy(evaluation.scope.signal);
    const { definition } = rule;
    const files = evaluation.filesOf(rule);
    if (files.length === 0) continue;
    await (definition.transitive || definition['no-cycles'] ? graph.loadReachable(files) : graph.load(files));

    const importsOf: ImportsOf = (path) =>
      definition.typeImports === 'ignore'
        ? graph.importsOf(path).filter(({ typeOnly }) => !typeOnly)
        : graph.importsOf(path);
    for (const path of files) evaluation.examined.add(path);
    for (const breach of onePerStatement(checkOf(definition)(definition, files, importsOf)))
      evaluation.report(rule, breach);
  }
  for (const skipped of graph.skipped.values()) evaluation.skip(skipped);
  await graph.save();
}
