import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { SEVERITIES } from '../../core/finding.ts';
import { Catalog } from '../catalog.ts';
import { catalog } from '../index.ts';
import { defineTool } from '../tool.ts';

const project = createProject();

const MISTAKES = [
  (name) => `def ${name}(items=[]):\n    items.append(1)\n    return items\n`,
  (name) => `def ${name}(text):\n    try:\n        return int(text)\n    except:\n        return 0\n`,
  (name) => `async def ${name}():\n    time.sleep(1)\n`,
  (name) => `def ${name}(url):\n    return requests.get(url)\n`,
  (name) => `def ${name}():\n    return datetime.utcnow()\n`,
  (name) => `def ${name}(db, user):\n    return db.execute(f"SELECT * FROM users WHERE name = '{user}'")\n`,
];
const HEADER = 'import time\nfrom datetime import datetime\n\nimport requests\n\n\n';
const name = fc.stringMatching(/^[a-z]{2,8}$/).map((word) => `do_${word}`);
const faultyCode = fc
  .array(fc.tuple(fc.constantFrom(...MISTAKES), name), { minLength: 1, maxLength: 4 })
  .map((parts) => HEADER + parts.map(([mistake, word], index) => mistake(`${word}${index}`)).join('\n\n'));

const forAnyCode = (tool, field, claim) => () =>
  fc.assert(
    fc.asyncProperty(faultyCode, async (code) => {
      const items = (await project.call(tool, { code }))[field];
      expect(items).not.toEqual([]);
      await claim(items, code);
    }),
  );

describe('review_code', () => {
  test(
    'each finding cites a practice that can be read',
    forAnyCode('review_code', 'violations', async (violations) => {
      for (const { practice } of violations) expect(await project.resource(practice)).toMatch(/^# \S/);
    }),
  );

  test(
    'each finding has a recommendation and corrected code',
    forAnyCode('review_code', 'violations', (violations) => {
      for (const { recommendation, example } of violations)
        expect([recommendation.trim(), example.trim()]).not.toContain('');
    }),
  );

  test('the context is that of the code, and so are the practices', () =>
    fc.assert(
      fc.asyncProperty(faultyCode, fc.boolean(), name, async (code, isApp, app) => {
        const route = `from fastapi import FastAPI\n${app} = FastAPI()\n\n\n@${app}.on_event("startup")\ndef start():\n    pass\n`;
        const { context, violations } = await project.call('review_code', {
          code: isApp ? route + code : `# Not a FastAPI app.\n${code}`,
        });
        expect(context).toBe(isApp ? 'fastapi' : 'general');
        expect(violations.some(({ practice }) => practice.startsWith('bestpractices://fastapi/'))).toBe(isApp);
      }),
    ));

  test('one more mistake never raises the score', () =>
    fc.assert(
      fc.asyncProperty(faultyCode, async (code) => {
        const score = async (text) => (await project.call('review_code', { code: text })).overall_score;
        expect(await score(`${code}\n\n${MISTAKES[0]('more')}`)).toBeLessThan(await score(code));
      }),
    ));
});

describe('suggest_improvements', () => {
  const forAny = (claim) => forAnyCode('suggest_improvements', 'improvements', claim);

  test(
    'each is a concrete change',
    forAny((improvements) => {
      for (const { before, after } of improvements) expect([before, '']).not.toContain(after);
    }),
  );

  test(
    'each has a priority, and the most urgent come first',
    forAny((improvements) => {
      const ranks = improvements.map(({ priority }) => SEVERITIES.indexOf(priority));
      expect(ranks).not.toContain(-1);
      expect(ranks).toEqual(ranks.toSorted());
    }),
  );

  test(
    "each quotes the caller's own lines",
    forAny((improvements, code) => {
      for (const { before, line } of improvements) {
        expect(code).toContain(before);
        expect(before).toContain(code.split('\n')[line - 1]);
      }
    }),
  );

  test(
    'each explains its trade-offs',
    forAny((improvements) => {
      for (const { trade_offs } of improvements) expect(trade_offs.length).toBeGreaterThan(20);
    }),
  );
});

describe('errors', () => {
  const required = fc.constantFrom(
    ['review_code', 'code'],
    ['suggest_improvements', 'code'],
    ['search_best_practices', 'keyword'],
    ['get_examples', 'topic'],
    ['get_practice_by_category', 'category'],
  );
  const notText = fc.oneof(
    fc.constantFrom('', ' \n', null),
    fc.integer(),
    fc.boolean(),
    fc.array(fc.string()),
    fc.object({ maxDepth: 1 }),
  );

  test('a bad argument is named, with the form expected', () =>
    fc.assert(
      fc.asyncProperty(required, notText, async ([tool, argument], value) => {
        const { type, message, details } = await project.fail(tool, { [argument]: value });
        expect([type, details.expected.properties[argument].type]).toEqual(['invalid_argument', 'string']);
        expect(message).toContain(`${argument}: expected`);
      }),
    ));

  test('a bug shows the caller only an id, and the log its stack', () =>
    fc.assert(
      fc.asyncProperty(fc.uuid(), fc.constantFrom(Error, TypeError, RangeError), async (inside, Kind) => {
        const faulty = createProject();
        const bug = defineTool({
          name: 'bug',
          title: '',
          description: '',
          input: {},
          run: () => Promise.reject(new Kind(`/home/${inside}`)),
        });
        faulty.request.catalog = new Catalog([...catalog.toolsets, { name: 'test', description: '', tools: [bug] }]);
        const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
        const error = await faulty.fail('bug');
        const logged = stderr.mock.calls.join('');
        stderr.mockRestore();

        expect(JSON.stringify(error)).not.toMatch(new RegExp(`${inside}|\\.ts|    at `));
        expect(logged).toMatch(new RegExp(`${error.details.id}.*${inside}\\n    at `));
      }),
    ));

  test('every error suggests a way out', () => {
    const mistakes = (word) => [
      [word, {}],
      ['list_categories', { [word]: 1 }],
      ['get_practice_by_category', { category: word }],
      ['get_practice_by_category', { category: 'general', topic: word }],
      ['review_code', { code: 'x', language: word }],
      ['suggest_improvements', { code: 'x', focus_area: word }],
      ['review_project', { paths: [word] }],
      ['review_project', { since: word }],
    ];
    return fc.assert(
      fc.asyncProperty(name, fc.nat(7), async (word, index) => {
        const { type, suggestions } = await project.fail(...mistakes(word)[index]);
        expect(type).not.toBe('internal');
        expect(suggestions[0]).toMatch(/\w/);
      }),
    );
  });
});
