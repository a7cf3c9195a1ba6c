// Agreement with other tools on real packages. Each edge that only one side has is printed to stderr.
import { join } from 'node:path';
import { openWorkspace } from '../../src/core/workspace/root.ts';
import { loadImportGraph } from '../../src/features/inventory/imports/graph.ts';
import { cruise, typeScriptCorpus } from '../dependency-cruiser.ts';
import { type Comparison, run } from '../measure.ts';
import { pythonCorpus, pythonTools } from '../peers.ts';

type Edge = [from: string, to: string];

const PACKAGES = ['django', 'sqlalchemy', 'fastapi', 'httpx'];
const GRIMP = `
import grimp, json, sys
graph = grimp.build_graph(*sys.argv[1:], cache_dir=None)
print(json.dumps([[a, b] for a in graph.modules for b in graph.find_modules_directly_imported_by(a)]))
`;

async function ourEdges(root: string): Promise<Edge[]> {
  const graph = await loadImportGraph({ workspace: openWorkspace({ root }), noCache: true });
  return graph.files.flatMap((from) =>
    graph.importsOf(from).flatMap(({ targets }) => targets.map((to): Edge => [from, to])),
  );
}

function compare(language: string, ours: Edge[], peer: string, theirs: Edge[]): Comparison {
  const named = (edges: Edge[]): Set<string> =>
    new Set(edges.filter(([from, to]) => from !== to).map((edge) => edge.join(' -> ')));
  const [own, other] = [named(ours), named(theirs)];
  const all = new Set([...own, ...other]);
  const differing = [...all].filter((edge) => own.has(edge) !== other.has(edge));
  for (const edge of differing) process.stderr.write(`Only ${own.has(edge) ? 'Bylaw' : peer}: ${edge}\n`);
  const what = `Internal ${language} imports on which Bylaw and ${peer} differ`;
  return { what, unit: 'edge', ours: differing.length, peer: 'all that either finds', theirs: all.size, atMost: 0.01 };
}

async function againstDependencyCruiser(): Promise<Comparison> {
  const root = await typeScriptCorpus();
  const { modules }: { modules: { source: string; dependencies: { resolved: string }[] }[] } = JSON.parse(
    await cruise(root, [], 'json'),
  );
  const theirs = modules.flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved }): Edge => [source, resolved]),
  );
  return compare(
    'TypeScript',
    await ourEdges(root),
    'dependency-cruiser',
    theirs.filter(([, to]) => to.startsWith('src/')),
  );
}

async function againstGrimp(): Promise<Comparison> {
  const root = await pythonCorpus();
  const python = join(await pythonTools('grimp==3.21'), 'python');
  const edges: Edge[] = JSON.parse(await run(python, ['-B', '-c', GRIMP, ...PACKAGES], { cwd: root }));
  const moduleOf = (path: string): string => path.replace(/(\/__init__)?\.pyi?$/, '').replaceAll('/', '.');
  const ours = (await ourEdges(root)).filter(([from]) => from.endsWith('.py'));
  return compare(
    'Python',
    ours.map(([from, to]) => [moduleOf(from), moduleOf(to)]),
    'grimp',
    edges,
  );
}

export async function importGraph(): Promise<Comparison[]> {
  return [await againstDependencyCruiser(), await againstGrimp()];
}
