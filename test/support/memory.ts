import fc from 'fast-check';

export const MEMORY = '.bylaw/memory.jsonl';

export const entity = (name, ...observations) => ({ name, entityType: 'note', observations });
export const relation = (from, to, relationType = 'uses') => ({ from, to, relationType });
export const namesIn = ({ entities }) => entities.map(({ name }) => name);

/** A file as the reference server writes it, with no final newline. */
export const referenceFile = (entities, relations = []) =>
  [
    ...entities.map((item) => ({ type: 'entity', ...item })),
    ...relations.map((item) => ({ type: 'relation', ...item })),
  ]
    .map((line) => JSON.stringify(line))
    .join('\n');

const name = fc.constantFrom('Ada', 'ada', 'İzmir', '__proto__', 'a "b"\n', '', '日本😀');
const fact = fc.constantFrom('likes tea', 'Likes TEA', 'ΟΔΟΣ', 'x\u2028y', 'src/a.py is slow', '');
// The reference server stores what one call repeats twice, which Bylaw does not copy.
const few = (item, selector = JSON.stringify) => fc.uniqueArray(item, { maxLength: 3, selector });
const link = fc.record({ from: name, to: name, relationType: fc.constantFrom('uses', 'owns') });
const call = (tool, args) => fc.tuple(fc.constant(tool), fc.record(args));

/** Any call of the nine tools, over so few names that calls meet. */
export const memoryCall = fc.oneof(
  {
    weight: 3,
    arbitrary: call('create_entities', {
      entities: few(
        fc.record({ name, entityType: fc.constantFrom('person', 'city'), observations: few(fact) }),
        (item) => item.name,
      ),
    }),
  },
  call('create_relations', { relations: few(link) }),
  call('add_observations', { observations: few(fc.record({ entityName: name, contents: few(fact) })) }),
  call('delete_entities', { entityNames: few(name) }),
  call('delete_observations', { deletions: few(fc.record({ entityName: name, observations: few(fact) })) }),
  call('delete_relations', { relations: few(link) }),
  call('open_nodes', { names: few(name) }),
  call('search_nodes', { query: fc.constantFrom('ADA', 'tea', 'e', 'οδος', 'İz', 'pers', '😀', 'a.py', '', 'none') }),
  call('read_graph', {}),
);
