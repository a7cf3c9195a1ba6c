import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { plural } from '../../../core/strings.ts';
import { href, type Params } from '../route.ts';
import type { ModuleEdge, ShownFinding } from '../shapes.ts';
import { describeFaults, isNew } from '../words.ts';
import { type Box, layOut, namesOf, pathBetween } from './layout.ts';
import { edgeKey, isBroken } from './lines.ts';

/** Any smaller and the names cannot be read, so the picture scrolls instead. */
const LEAST_SCALE = 0.65;

interface Props {
  ids: readonly string[];
  edges: readonly ModuleEdge[];
  /** The violations in each module. */
  faults: ReadonlyMap<string, readonly ShownFinding[]>;
  /** `module` chooses a module, and with `to` an import of it. */
  params: Params;
}

function Line(props: { edge: ModuleEdge; path: string; isFaded: boolean; params: Params }): VNode {
  const { edge, path, isFaded, params } = props;
  const { from, to, imports, violations } = edge;
  const isChosen = params.to ? params.module === from && params.to === to : [from, to].includes(params.module ?? '');

  if (!isBroken(edge))
    return (
      <path class="import" d={path} data-chosen={isChosen} data-faded={isFaded}>
        <title>{`${from} → ${to}: ${plural(imports, 'import')}`}</title>
      </path>
    );
  const name = `${from} imports ${to}: ${plural(violations.length, 'violation')}`;
  return (
    <a
      class="broken"
      href={href('modules', { ...params, module: from, to })}
      aria-label={name}
      data-chosen={isChosen}
      data-faded={isFaded}
    >
      <title>{name}</title>
      <path class="halo" d={path} />
      <path class="import" d={path} />
    </a>
  );
}

function ModuleBox(props: {
  id: string;
  box: Box;
  faults: readonly ShownFinding[];
  isFaded: boolean;
  params: Params;
}): VNode {
  const { id, box, faults, isFaded, params } = props;
  const { folder, name } = namesOf(id);
  const fresh = faults.filter(isNew).length;
  const shown = fresh || faults.length;
  const isChosen = params.module === id && !params.to;
  return (
    <a
      class="module"
      href={href('modules', { all: params.all, module: isChosen ? undefined : id })}
      aria-current={isChosen || undefined}
      data-faded={isFaded}
    >
      <title>{shown > 0 ? `${id}: ${describeFaults(faults)}` : id}</title>
      <g transform={`translate(${box.x} ${box.y})`}>
        <rect x={-box.width / 2} y={-box.height / 2} width={box.width} height={box.height} rx={7} />
        <text class="folder" y={-5}>
          {folder}
        </text>
        <text y={folder ? 11 : 4.5}>{name}</text>
        {shown > 0 && (
          <g class="faults" data-new={fresh > 0} transform={`translate(${box.width / 2 - 2} ${2 - box.height / 2})`}>
            <circle r={9} />
            <text y={3.5}>{shown > 9 ? '9+' : shown}</text>
          </g>
        )}
      </g>
    </a>
  );
}

export function Diagram({ ids, edges, faults, params }: Props): VNode {
  const { width, height, boxes, paths } = useMemo(() => layOut(ids, edges), [ids, edges]);
  const [isFullSize, setFullSize] = useState(false);
  const canvas = useRef<HTMLDivElement>(null);
  // A picture that must scroll shows what is chosen, or else its middle.
  useLayoutEffect(() => {
    const { current } = canvas;
    const chosen = current?.querySelector('[aria-current], .broken[data-chosen=true]');
    if (chosen) chosen.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    else if (current) current.scrollLeft = (current.scrollWidth - current.clientWidth) / 2;
  }, [params.module, params.to, width, isFullSize]);
  const focus = params.to ? undefined : params.module;
  const own = new Set(edges.filter(({ from, to }) => from === focus || to === focus));
  const near = new Set([...own].flatMap(({ from, to }) => [from, to]));
  const pathOf = (edge: ModuleEdge): string | undefined => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    const isWanted = own.has(edge) || isBroken(edge);
    return paths.get(edgeKey(edge)) ?? (from && to && isWanted ? pathBetween(from, to) : undefined);
  };
  return (
    <>
      <div class="legend">
        <span>
          <i /> imports
        </span>
        <span>
          <i class="broken" /> breaks a rule
        </span>
        <span>{paths.size < edges.length && 'Choose a module to see all of its imports.'}</span>
        <button type="button" aria-pressed={isFullSize} onClick={() => setFullSize(!isFullSize)}>
          Full size
        </button>
      </div>
      <div ref={canvas} class="canvas" data-full={isFullSize}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          width={width}
          height={height}
          style={{ minWidth: `${width * LEAST_SCALE}px` }}
          aria-label="Module graph"
        >
          <defs>
            {['plain', 'chosen', 'broken'].map((kind) => (
              <marker
                key={kind}
                id={`arrow-${kind}`}
                viewBox="0 0 8 8"
                refX={7}
                refY={4}
                markerWidth={8}
                markerHeight={8}
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path d="M0 .5 8 4 0 7.5z" />
              </marker>
            ))}
          </defs>
          {edges
            .toSorted((a, b) => Number(isBroken(a)) - Number(isBroken(b)))
            .map((edge) => {
              const path = pathOf(edge);
              return (
                path && (
                  <Line
                    key={edgeKey(edge)}
                    edge={edge}
                    path={path}
                    isFaded={own.size > 0 && !own.has(edge)}
                    params={params}
                  />
                )
              );
            })}
          {[...boxes].map(([id, box]) => (
            <ModuleBox
              key={id}
              id={id}
              box={box}
              faults={faults.get(id) ?? []}
              isFaded={near.size > 0 && !near.has(id)}
              params={params}
            />
          ))}
        </svg>
      </div>
    </>
  );
}
