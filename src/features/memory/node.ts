import { type Entity, oldestFirst, type RecordOf, type Relation, type Stamp } from './records.ts';

type Addition = RecordOf<'entity' | 'observations'>;
type Deletion = RecordOf<'entity-deleted' | 'observations-deleted'>;

/** Everything that the records say under one entity's name. */
export class Node {
  readonly name: string;
  /** Its place in the search index. */
  readonly slot: number;
  private additions: Addition[] = [];
  private deletedRecords: Set<string> | undefined;
  private deletedObservations: Map<string, Set<string>> | undefined;
  private replayed: { entity: Entity; created: Stamp } | null | undefined;

  constructor(name: string, slot: number) {
    this.name = name;
    this.slot = slot;
  }

  apply(record: Addition | Deletion): void {
    this.replayed = undefined;
    if (record.type === 'entity-deleted') {
      this.deletedRecords ??= new Set();
      for (const id of record.of) this.deletedRecords.add(id);
    } else if (record.type === 'observations-deleted') {
      this.deletedObservations ??= new Map();
      for (const text of record.observations) {
        this.deletedObservations.set(text, new Set([...(this.deletedObservations.get(text) ?? []), ...record.of]));
      }
    } else if (this.additions.length === 0) {
      // A literal takes a fraction of the room that `push` reserves, and most nodes have one record.
      this.additions = [record];
    } else {
      this.additions.push(record);
    }
  }

  /** The entity as it stands, unless it is deleted. The same object until it changes. */
  get entity(): Entity | undefined {
    return this.replay()?.entity;
  }

  get created(): Stamp {
    return this.replay()?.created ?? { id: '', at: '' };
  }

  /** The records that no deletion has undone, oldest first. */
  standing(): Addition[] {
    return this.additions.filter((record) => this.stands(record)).sort(oldestFirst);
  }

  stands(record: Addition): boolean {
    if (this.deletedRecords?.has(record.id)) return false;
    return record.type === 'entity' || this.observationsOf(record).length > 0;
  }

  private observationsOf({ id, observations }: Addition): string[] {
    const deleted = this.deletedObservations;
    return deleted ? observations.filter((text) => !deleted.get(text)?.has(id)) : observations;
  }

  private replay(): { entity: Entity; created: Stamp } | null {
    if (this.replayed !== undefined) return this.replayed;
    const standing = this.standing();
    const created = standing.find((record) => record.type === 'entity');
    const observations = [...new Set(standing.flatMap((record) => this.observationsOf(record)))];
    this.replayed = created
      ? { entity: { name: this.name, entityType: created.entityType, observations }, created }
      : null;
    return this.replayed;
  }
}

/** Everything that the records say of one relation. */
export class Edge {
  readonly relation: Relation;
  readonly slot: number;
  /** The records that no deletion has undone, oldest first. */
  standing: Stamp[] = [];
  private deleted: Set<string> | undefined;

  constructor({ from, to, relationType }: Relation, slot: number) {
    this.slot = slot;
    this.relation = { from, to, relationType };
  }

  apply(record: RecordOf<'relation' | 'relation-deleted'>): void {
    if (record.type === 'relation-deleted') this.deleted = new Set([...(this.deleted ?? []), ...record.of]);
    const added = record.type === 'relation' ? [{ id: record.id, at: record.at }] : [];
    const all = this.standing.concat(added).sort(oldestFirst);
    this.standing = this.deleted ? all.filter(({ id }) => !this.deleted?.has(id)) : all;
  }

  get exists(): boolean {
    return this.standing.length > 0;
  }

  get created(): Stamp {
    return this.standing[0] ?? { id: '', at: '' };
  }
}

/** Lines in the reference format have no time, and keep the order of the file. */
export function byAge(a: Node | Edge, b: Node | Edge): number {
  return oldestFirst(a.created, b.created) || a.slot - b.slot;
}
