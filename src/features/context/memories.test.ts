import { expect, test } from 'vitest';
import { entity, MEMORY, referenceFile } from '../../../test/support/memory.ts';
import { createProject } from '../../../test/support/project.ts';

const PATH = 'shop/importer.py';
const FILES = {
  [PATH]: `import time
import celery.result
from shop.money import to_cents

BATCH_SIZE = 50


class Importer:
    def parse_rows(self, text):
        return [to_cents(row) for row in text]


def save():
    time.sleep(1)
`,
  'shop/money.py': 'def to_cents(row):\n    return row\n',
  'tools/other.py': 'def save():\n    pass\n',
};

async function memoriesOf(observation, files = FILES, filePath = PATH) {
  const project = createProject({ ...files, [MEMORY]: referenceFile([entity('Lesson', observation)]) });
  return (await project.call('get_architectural_context', { filePath })).memories;
}

test.each([
  'parse_rows drops the last line.',
  'Call `save` only once.',
  'save() holds a lock.',
  'Each Importer has its own session.',
  'Keep BATCH_SIZE under 100.',
  'to_cents rounds half up.',
  'money.py is shared with billing.',
  'Celery tasks take ids.',
  '`time` is frozen in tests.',
  'In importer.py, never call eval_row().',
  'shop/importer.py once broke Node.js clients on GitHub and macOS.',
])('"%s" comes with the file, and is not stale', async (observation) => {
  expect(await memoriesOf(observation)).toEqual([{ entity: 'Lesson', observation }]);
});

test.each(['We save time on Fridays.', 'save() in tools/other.py is slow.', 'parse_rows_fast is elsewhere.'])(
  '"%s" does not',
  async (observation) => expect(await memoriesOf(observation)).toEqual([]),
);

test.each([
  ['a.ts', "import { Prisma } from '@prisma/client';\nexport const maxRetries = 3;\ninterface OrderRow {}\n"],
  ['a.rs', 'use prisma::Client;\nconst maxRetries: u8 = 3;\nstruct OrderRow;\n'],
])('the symbols and packages of %s count', async (path, text) => {
  for (const observation of ['maxRetries is per host.', 'OrderRow mirrors the table.', 'Regenerate Prisma first.'])
    expect(await memoriesOf(observation, { [path]: text }, path)).toHaveLength(1);
});

test.each([
  ['In shop/importer.py, read_rows() drops the last line.', ['read_rows']],
  ['importer.py hands each row to `RowSink`.', ['RowSink']],
  ['parse_rows and shop/legacy.py must agree.', ['shop/legacy.py']],
  ['importer.py and shop/legacy.py must agree.', ['shop/legacy.py']],
])('"%s" is stale for %j', async (observation, gone) => {
  expect(await memoriesOf(observation)).toMatchObject([{ stale: true, gone }]);
});

test('an expert review stays in the graph, and does not come back as a lesson', async () => {
  const project = createProject(FILES);
  await project.call('ask_martin', { code: FILES[PATH], filePath: PATH });
  expect((await project.call('search_nodes', { query: PATH })).entities).toHaveLength(2);
  expect((await project.call('get_architectural_context', { filePath: PATH })).memories).toEqual([]);
  expect(await project.call('search_nodes', { query: 'importers reviewed' })).toMatchObject({
    related: [],
    recent: [],
  });
});
