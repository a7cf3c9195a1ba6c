import { groupBy, plural } from '../../core/strings.ts';
import { commonFolder } from '../../core/workspace/project-files.ts';

interface Box {
  id: string;
  lines: number;
  role: string;
  package: string;
}

interface Arrow {
  from: string;
  to: string;
  imports: number;
  violations: readonly unknown[];
}

/** Mermaid refuses more than 500 edges, and people give up long before. */
const MOST_BOXES = 40;
const MOST_ARROWS = 120;
/** A shared folder this deep, as Java's are, is named once and not in each box. */
const DEEP = 4;

/** A folder's name stays text: whatever Mermaid could read as syntax or markup becomes an entity. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ./_@()-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}

/** The product's modules as a flowchart, grouped by package. An arrow that breaks a rule is red. */
export function drawModules(modules: readonly Box[], edges: readonly Arrow[]): string {
  const breaks = ({ violations }: Arrow): number => Math.sign(violations.length);
  const involved = new Set(edges.filter(breaks).flatMap(({ from, to }) => [from, to]));
  const wanted = modules.filter(({ id, role }) => role === 'product' || involved.has(id));
  const kept = new Set(
    wanted
      .toSorted((a, b) => Number(involved.has(b.id)) - Number(involved.has(a.id)) || b.lines - a.lines)
      .slice(0, MOST_BOXES),
  );
  const boxes = wanted.filter((box) => kept.has(box));
  if (boxes.length === 0) return '';
  const names = new Map(boxes.map(({ id }, index) => [id, `m${index}`]));
  const between = edges.filter(({ from, to }) => names.has(from) && names.has(to));
  const arrows = between.toSorted((a, b) => breaks(b) - breaks(a) || b.imports - a.imports).slice(0, MOST_ARROWS);

  const packages = [...groupBy(boxes, (box) => box.package)];
  const nodes = packages.flatMap(([home, own], index) => {
    const draw = (id: string, text: string): string => `${names.get(id)}[${label(text === '.' ? '(root)' : text)}]`;
    const shared = commonFolder(own.map(({ id }) => `${id}/`));
    const isDeep = shared.split('/').length >= DEEP;
    if (own.length === 1 || (!isDeep && (home === '.' || packages.length === 1)))
      return own.map(({ id }) => draw(id, id));
    const folder = isDeep ? shared : home;
    const inner = own.map(({ id }) => `  ${draw(id, id.slice(folder.length + 1) || '.')}`);
    return [`subgraph p${index}[${label(folder)}]`, ...inner, 'end'];
  });
  const red = arrows.flatMap((arrow, index) => (breaks(arrow) ? index : []));
  const [hiddenBoxes, hiddenArrows] = [wanted.length - boxes.length, between.length - arrows.length];
  return [
    'flowchart LR',
    ...nodes,
    ...arrows.map(({ from, to, imports }) => `${names.get(from)} -->|${imports}| ${names.get(to)}`),
    ...(red.length > 0 ? [`linkStyle ${red.join(',')} stroke:#d1242f,stroke-width:2px`] : []),
    ...(hiddenBoxes > 0 ? [`%% Left out: ${plural(hiddenBoxes, 'smaller module')}`] : []),
    ...(hiddenArrows > 0 ? [`%% Left out: ${plural(hiddenArrows, 'lighter edge')}`] : []),
  ].join('\n  ');
}
