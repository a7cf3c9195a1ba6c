import { byAge, Edge, Node } from './node.ts';
import { type Entity, type GraphData, type MemoryRecord, type Relation, relationKey } from './records.ts';
import { TextIndex } from './text-index.ts';

/** Parts the name, the type and each observation in an entity's searchable text. */
export const FIELD_BREAK = '\0';

function searchableText({ name, entityType, observations }: Entity): string {
  return [name, entityType, ...observations].map((field) => field.toLowerCase()).join(FIELD_BREAK);
}

/** What a set of records adds up to. They may be applied in any order, and more than once. */
export class Graph {
  private readonly nodes = new Map<string, Node>();
  private readonly slots: Node[] = [];
  private readonly edges = new Map<string, Edge>();
  private readonly edgesByEnd = new Map<string, Edge[]>();
  private readonly index = new TextIndex();
  private readonly unindexed = new Set<Node>();
  private listed: Entity[] | undefined;

  apply(record: MemoryRecord): void {
    if (record.type === 'relation' || record.type === 'relation-deleted') {
      (this.edge(record) ?? this.addEdge(record)).apply(record);
      return;
    }
    const node = this.nodes.get(record.name) ?? this.addNode(record.name);
    node.apply(record);
    this.unindexed.add(node);
    this.listed = undefined;
  }

  /** Whether leaving a record out could change this graph, or one that it is merged with. */
  needs(record: MemoryRecord): boolean {
    if (record.type === 'relation') return this.edge(record)?.standing.some(({ id }) => id === record.id) ?? true;
    if (record.type !== 'entity' && record.type !== 'observations') return true;
    return this.node(record.name)?.stands(record) ?? true;
  }

  /** The number of names that it has known, deleted ones too. */
  get size(): number {
    return this.slots.length;
  }

  node(name: string): Node | undefined {
    return this.nodes.get(name);
  }

  edge(relation: Relation): Edge | undefined {
    return this.edges.get(relationKey(relation));
  }

  entity(name: string): Entity | undefined {
    return this.nodes.get(name)?.entity;
  }

  /** Oldest first. */
  entities(): Entity[] {
    this.listed ??= this.slots.toSorted(byAge).flatMap(({ entity }) => entity ?? []);
    return this.listed;
  }

  /** Oldest first. Given names, only those that start or end at one of them. */
  relations(names?: readonly string[]): Relation[] {
    const edges = names ? new Set(names.flatMap((name) => this.edgesByEnd.get(name) ?? [])) : this.edges.values();
    return [...edges]
      .filter(({ exists }) => exists)
      .sort(byAge)
      .map(({ relation }) => relation);
  }

  data(): GraphData {
    return { entities: this.entities(), relations: this.relations() };
  }

  /** Visits each entity whose lower-case text holds every one of `words`, the latest first, or about `most` of them. */
  search(words: readonly string[], visit: (node: Node, text: string) => void, most?: number): void {
    for (const { slot, entity } of this.unindexed) this.index.set(slot, entity && searchableText(entity));
    this.unindexed.clear();
    this.index.search(
      words,
      (slot, text) => {
        const node = this.slots[slot];
        if (node) visit(node, text);
      },
      most,
    );
  }

  private addNode(name: string): Node {
    const node = new Node(name, this.slots.length);
    this.nodes.set(name, node);
    this.slots.push(node);
    return node;
  }

  private addEdge(relation: Relation): Edge {
    const edge = new Edge(relation, this.edges.size);
    this.edges.set(relationKey(relation), edge);
    for (const end of new Set([relation.from, relation.to])) {
      if (!this.edgesByEnd.get(end)?.push(edge)) this.edgesByEnd.set(end, [edge]);
    }
    return edge;
  }
}
