import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { groupBy, plural } from '../../../core/strings.ts';
import { Diagram } from '../graph/diagram.tsx';
import { isBroken } from '../graph/lines.ts';
import { Panel } from '../graph/panel.tsx';
import { Empty, Header, Loaded } from '../parts/layout.tsx';
import { SilentRules } from '../parts/verdict.tsx';
import { href, type Params, returnTo, setParams } from '../route.ts';
import type { ModuleEdge, Shapes, ShownFinding } from '../shapes.ts';
import { useFeed } from '../store.ts';
import { isNew } from '../words.ts';

type Graph = Shapes['modules'];

const MOST_DRAWN = 50;

const endsOf = (edges: readonly ModuleEdge[]): Set<string> => new Set(edges.flatMap(({ from, to }) => [from, to]));

/** The modules to draw, those at a forbidden import first and then the largest, and the rest to list below. */
function choose({ modules, edges }: Graph, withAll: boolean): { ids: string[]; edges: ModuleEdge[]; rest: string[] } {
  const between = (ids: ReadonlySet<string>): ModuleEdge[] =>
    edges.filter(({ from, to }) => ids.has(from) && ids.has(to));
  const atFault = endsOf(edges.filter(isBroken));
  const wanted = modules
    .filter(({ id, role }) => withAll || role === 'product' || atFault.has(id))
    .sort((a, b) => Number(atFault.has(b.id)) - Number(atFault.has(a.id)) || b.lines - a.lines)
    .map(({ id }) => id);
  const linked = endsOf(between(new Set(wanted)));
  const drawn = new Set(wanted.filter((id) => linked.size === 0 || linked.has(id)).slice(0, MOST_DRAWN));
  return { ids: [...drawn].sort(), edges: between(drawn), rest: wanted.filter((id) => !drawn.has(id)).sort() };
}

/** A file belongs to the deepest module above it. */
function byModule({ modules }: Graph, findings: readonly ShownFinding[]): Map<string, ShownFinding[]> {
  const ids = new Set(modules.map(({ id }) => id));
  const homeOf = (path: string): string => {
    const folder = path.slice(0, Math.max(path.lastIndexOf('/'), 0));
    return folder === '' || ids.has(folder) ? folder || '.' : homeOf(folder);
  };
  return groupBy(findings, ({ file = '' }) => homeOf(file));
}

function toneOf(faults?: readonly ShownFinding[]): string {
  if (!faults) return 'plain';
  return faults.some(isNew) ? 'violated' : 'baselined';
}

function Explorer({
  graph,
  breaches,
  params,
}: {
  graph: Graph;
  breaches: readonly ShownFinding[];
  params: Params;
}): VNode {
  const productCount = graph.modules.filter(({ role }) => role === 'product').length;
  const withAll = Boolean(params.all) || productCount === 0;
  const { ids, edges, rest } = useMemo(() => choose(graph, withAll), [graph, withAll]);
  const faults = useMemo(() => byModule(graph, breaches), [graph, breaches]);
  const panel = useRef<HTMLDivElement>(null);
  // On a narrow screen the panel is below the picture, where a change would go unseen.
  useLayoutEffect(() => {
    const isBelow = panel.current?.offsetLeft === panel.current?.parentElement?.offsetLeft;
    if (params.module && isBelow && returnTo === undefined) panel.current?.scrollIntoView();
  }, [params.module, params.to]);
  return (
    <div class="explorer">
      <div class="card">
        <div class="card-title">
          <h2>{plural(ids.length + rest.length, 'module')}</h2>
          {productCount > 0 && productCount < graph.modules.length && (
            <label>
              <input type="checkbox" checked={withAll} onChange={() => setParams({ all: withAll ? undefined : '1' })} />{' '}
              Tests and tooling
            </label>
          )}
        </div>
        <Diagram ids={ids} edges={edges} faults={faults} params={params} />
        {rest.length > 0 && (
          <div class="tags undrawn">
            <small>{ids.length < MOST_DRAWN ? 'Standing alone:' : 'Not drawn:'}</small>
            {rest.map((id) => (
              <a
                key={id}
                class="badge"
                data-tone={toneOf(faults.get(id))}
                href={href('modules', { all: params.all, module: id })}
              >
                {id === '.' ? '(root)' : id}
              </a>
            ))}
          </div>
        )}
      </div>
      <div ref={panel} class="stack">
        <Panel graph={graph} faults={faults} params={params} />
      </div>
    </div>
  );
}

export function Modules({ params }: { params: Params }): VNode {
  const [answer, breaches] = [useFeed('modules'), useFeed('breaches')];
  return (
    <>
      <Header title="Modules">How the parts of the code depend on each other.</Header>
      <SilentRules />
      <Loaded answer={answer}>
        {(graph) =>
          graph.modules.length === 0 ? (
            <Empty title="No modules yet">The folders of your code appear here, with the imports between them.</Empty>
          ) : (
            <Loaded answer={breaches}>
              {({ violations }) => <Explorer graph={graph} breaches={violations} params={params} />}
            </Loaded>
          )
        }
      </Loaded>
    </>
  );
}
