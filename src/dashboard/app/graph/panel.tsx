import type { VNode } from 'preact';
import { plural } from '../../../core/strings.ts';
import { Violations } from '../parts/finding.tsx';
import { Badge, Card } from '../parts/layout.tsx';
import { href, type Params } from '../route.ts';
import type { Module, ModuleEdge, Shapes, ShownFinding } from '../shapes.ts';
import { describeFaults, placeOf } from '../words.ts';
import { isBroken } from './lines.ts';

interface Props {
  graph: Shapes['modules'];
  /** The violations in each module. */
  faults: ReadonlyMap<string, readonly ShownFinding[]>;
  params: Params;
}

function Faults({
  title,
  findings,
  params,
}: {
  title: string;
  findings: readonly ShownFinding[];
  params: Params;
}): VNode {
  const aside = params.module && <a href={href('modules', { all: params.all })}>Show all</a>;
  return <Violations title={title} aside={aside} findings={findings} params={params} />;
}

function Neighbours(props: { title: string; edges: ModuleEdge[]; end: 'from' | 'to'; params: Params }): VNode | null {
  const { title, edges, end, params } = props;
  if (edges.length === 0) return null;
  return (
    <Card title={title}>
      <div class="rows">
        {edges.map((edge) => (
          <a
            key={edge[end]}
            class="row"
            href={href('modules', {
              all: params.all,
              ...(isBroken(edge) ? { module: edge.from, to: edge.to } : { module: edge[end] }),
            })}
          >
            <span class="path">{edge[end]}</span>
            {isBroken(edge) && <Badge tone="violated">Breaks a rule</Badge>}
            <small>{plural(edge.imports, 'import')}</small>
          </a>
        ))}
      </div>
    </Card>
  );
}

function ModulePanel({ module, graph: { edges }, faults, params }: Props & { module: Module }): VNode {
  const findings = faults.get(module.id);
  return (
    <>
      <Card title={module.id} aside={<a href={href('modules', { all: params.all })}>Close</a>}>
        <p class="padded muted">
          {plural(module.files, 'file')}, {plural(module.lines, 'line')}, mostly {module.language}
        </p>
      </Card>
      {findings && <Faults title={describeFaults(findings)} findings={findings} params={params} />}
      <Neighbours title="Imports" edges={edges.filter(({ from }) => from === module.id)} end="to" params={params} />
      <Neighbours title="Imported by" edges={edges.filter(({ to }) => to === module.id)} end="from" params={params} />
    </>
  );
}

/** Beside the picture: the chosen import's lines, the chosen module, or else all that is wrong. */
export function Panel({ graph, faults, params }: Props): VNode {
  const edge = graph.edges.find(({ from, to }) => from === params.module && to === params.to);
  if (edge && isBroken(edge)) {
    const places = new Set(edge.violations.map((violation) => `${placeOf(violation)} ${violation.rule}`));
    const findings = faults.get(edge.from)?.filter((finding) => places.has(`${placeOf(finding)} ${finding.rule}`));
    return <Faults title={`${edge.from} → ${edge.to}`} findings={findings ?? []} params={params} />;
  }
  const module = graph.modules.find(({ id }) => id === params.module);
  if (module) return <ModulePanel module={module} graph={graph} faults={faults} params={params} />;
  const findings = [...faults.values()].flat();
  return (
    <>
      {findings.length > 0 ? (
        <Faults title={describeFaults(findings)} findings={findings} params={params} />
      ) : (
        <Card title="No violation was found">
          <p class="padded muted">
            <span>
              An import that breaks a <a href={href('rules')}>rule</a> is drawn in red, and leads to its line and its
              decision.
            </span>
          </p>
        </Card>
      )}
      {graph.cycles.length > 0 && (
        <Card title="Modules that import each other">
          <div class="rows">
            {graph.cycles.map((cycle) => (
              <a key={cycle.join()} class="row path" href={href('modules', { all: params.all, module: cycle[0] })}>
                {[...cycle, cycle[0]].join(' → ')}
              </a>
            ))}
          </div>
        </Card>
      )}
    </>
  );
}
