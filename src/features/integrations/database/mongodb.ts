import { BSON, type Db, type Document, MongoClient } from 'mongodb';
import { isRecord } from '../../../core/documents/document.ts';
import { parseJson } from '../../../core/documents/json.ts';
import { BylawError } from '../../../core/errors.ts';
import { type Column, type Connect, type Key, notARead, readPolicy, type Statement } from './session.ts';

const SAMPLED_DOCUMENTS = 20;
const GIVES_CURSOR = ['aggregate', 'find', 'listCollections', 'listIndexes'];

function commandOf({ query }: Statement): Document {
  const value =
    typeof query === 'string' && query.trimStart().startsWith('{') ? parseJson(query, 'parameters.query').value : query;
  if (isRecord(value) && Object.keys(value).length > 0) return BSON.EJSON.deserialize(value);
  throw new BylawError('invalid_argument', 'parameters.query must be a MongoDB command document.', [
    'For example {"find": "users", "filter": {"age": 30}}.',
  ]);
}

function keysIn(value: unknown): string[] {
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)])
    : [];
}

/** A command is named by its first key. */
function checked(statement: Statement): { name: string; command: Document } {
  const command = commandOf(statement);
  const [name = ''] = Object.keys(command);
  const { reads = [], refused = [] } = readPolicy().mongodb;
  if (!reads.includes(name)) throw notARead(`${name} is not one of ${reads.join(', ')}`);
  const stage = keysIn(command).find((key) => refused.includes(key));
  if (stage) throw notARead(`${stage} writes a collection`);
  return { name, command: name === 'aggregate' ? { ...command, cursor: {} } : command };
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  return isRecord(value)
    ? String(value._bsontype ?? (value instanceof Date ? 'date' : 'object'))
    : value === null
      ? 'null'
      : typeof value;
}

/** MongoDB has no schema, so this shows the fields of the first documents of each collection. */
async function sampledFields(db: Db, most: number, maxTimeMS: number): Promise<Column[]> {
  const columns: Column[] = [];
  for (const { name: table } of await db.listCollections({}, { nameOnly: true, maxTimeMS }).toArray()) {
    const sample = await db.collection(table).find({}, { maxTimeMS }).limit(SAMPLED_DOCUMENTS).toArray();
    const fields = new Map<string, unknown>(sample.length > 0 ? sample.flatMap(Object.entries) : [['_id', null]]);
    if (columns.push(...[...fields].map(([name, value]) => ({ table, name, type: typeOf(value) }))) >= most) break;
  }
  return columns;
}

async function indexesOf(db: Db, maxTimeMS: number): Promise<Key[]> {
  const keys: Key[] = [];
  for (const { name: table } of await db
    .listCollections({ type: 'collection' }, { nameOnly: true, maxTimeMS })
    .toArray()) {
    for (const { name = '', key, unique, partialFilterExpression } of await db
      .collection(table)
      .indexes({ maxTimeMS })) {
      const kind = unique ? 'unique' : 'index';
      const where = JSON.stringify(partialFilterExpression);
      keys.push({ table, name, kind: name === '_id_' ? 'primary' : kind, columns: Object.keys(key), where });
    }
  }
  return keys;
}

const plain = (document: Document): unknown => BSON.EJSON.serialize(document);

export const connect: Connect = async (url, maxTimeMS) => {
  const connectTimeoutMS = Math.min(maxTimeMS, 5000);
  const client = await new MongoClient(url, {
    connectTimeoutMS,
    serverSelectionTimeoutMS: connectTimeoutMS,
    maxPoolSize: 1,
  }).connect();
  const db = client.db();
  // MongoDB has no time limit for a whole connection, so each command carries it, in place of the caller's own.
  const timed = (command: Document): Document => ({ ...command, maxTimeMS });
  return {
    version: async () => (await db.command({ buildInfo: 1 })).version,
    async isSuperuser() {
      const roles: { role: string }[] = (await db.command({ connectionStatus: 1 })).authInfo.authenticatedUserRoles;
      // With no login, anyone who can read can do everything.
      return (
        roles.length === 0 || roles.some(({ role }) => /^(root|__system|dbOwner|userAdminAnyDatabase)$/.test(role))
      );
    },
    schema: (most) => sampledFields(db, most, maxTimeMS),
    keys: () => indexesOf(db, maxTimeMS),
    async read(statement, most) {
      const { name, command } = checked(statement);
      if (!GIVES_CURSOR.includes(name)) return [plain(await db.command(timed(command)))];
      const rows: unknown[] = [];
      for await (const document of db.runCursorCommand(timed(command))) if (rows.push(plain(document)) >= most) break;
      return rows;
    },
    explain: async (statement) => [
      plain(await db.command(timed({ explain: checked(statement).command, verbosity: 'queryPlanner' }))),
    ],
    write: async (statement) => [plain(await db.command(timed(commandOf(statement))))],
    close: () => client.close(),
  };
};
