import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { findingsIn, testRules } from '../../../test/support/rule-tester.ts';

testRules('typescript', {
  'async-callback': {
    invalid: [
      'items.forEach(async (item) => { await save(item); });',
      'const ok = items.filter(async function (item) { return check(item); });',
    ],
    valid: [
      'await Promise.all(items.map(async (item) => save(item)));',
      'const found = await stream.find(async (item) => check(item));',
    ],
  },
  'floating-promise': {
    invalid: [
      'const save = async () => { await put(); }; async function run() { save(); }',
      'class A { private async save() { await put(); } async run() { this.save(); } }',
      'async function ping() { fetch(url); }',
    ],
    valid: [
      'async function save() {} async function run() { await save(); void save(); save().catch(log); return save(); }',
      'async function save() { try { await put(); } catch (e) { log(e); } } async function run() { save(); }',
      'async function main() {} main();',
      'class A { async save() {} } class B { save() {} async run() { this.save(); } }',
    ],
  },
  'promise-used-as-value': {
    invalid: [
      'async function isOpen() { return await ask(); } async function enter() { if (!isOpen()) return; }',
      'async function load() { return await ask(); } async function show() { const row = load(); if (!row) return; }',
    ],
    valid: ['function isOpen() { return true; } async function enter() { if (!isOpen()) return; }'],
  },
  'return-without-await': {
    invalid: ['async function load() { try { return fetch(url); } catch { return null; } }'],
    valid: [
      'async function load() { try { return await fetch(url); } catch { return fetch(other); } }',
      'async function load() { try { return JSON.parse(text); } catch { return null; } }',
    ],
  },
  'unchecked-null': {
    invalid: [
      'function seat(id) { const guest = findGuest(id); log(guest.name); if (!guest) return; }',
      'const hosts = process.env.HOSTS.split(",");',
    ],
    valid: [
      'function seat(id) { const guest = findGuest(id); if (!guest) return; log(guest.name); }',
      'const hosts = process.env.HOSTS ? process.env.HOSTS.split(",") : [];',
    ],
  },
  'effect-without-cleanup': {
    invalid: ["function useKeys(on) { useEffect(() => { window.addEventListener('keyup', on); }, [on]); }"],
    valid: [
      'function useTick(on) { useEffect(() => { const id = setInterval(on, 9); return () => clearInterval(id); }); }',
    ],
  },
  'listener-not-removed': {
    invalid: [
      "box.addEventListener('focus', on); box.removeEventListener('blur', on);",
      "box.removeEventListener('blur', () => on());",
    ],
    valid: ["box.addEventListener('focus', on); box.removeEventListener('focus', on);"],
  },
  'goes-on-after-response': {
    invalid: ['function show(req, res) { if (!req.user) res.sendStatus(401); res.json(rows); }'],
    valid: [
      'function show(req, res) { if (!req.user) res.sendStatus(401); else res.json(rows); }',
      'function show(req, res) { try { res.json(load()); } catch { res.status(500).send(text); } }',
      'function show(req, res) { switch (kind) { case 1: res.json(a); break; default: res.json(b); } }',
    ],
  },
  'write-outside-transaction': {
    invalid: ['prisma.$transaction(async (tx) => { await tx.seat.delete(a); await prisma.guest.update(b); });'],
    valid: ['db.transaction(async (transaction) => { await a.save({ transaction }); await b.save(options); });'],
  },
  'route-lacks-guard': {
    invalid: [
      "router.post('/a', requireAuth, add); router.put('/a', requireAuth, edit); router.delete('/a', wipe);",
      'class Notes { @Post() @UseGuards(JwtGuard) add() {} @Put() @UseGuards(JwtGuard) edit() {} @Delete() wipe() {} }',
    ],
    valid: [
      "router.post('/a', requireAuth, add); router.put('/a', requireAuth, edit); router.post('/login', enter);",
      'class Notes { @Post() @UseGuards(JwtGuard) add() {} @Put() @UseGuards(JwtGuard) edit() {} @Public() @Delete() wipe() {} }',
    ],
  },
  'sql-injection': {
    invalid: [
      "const find = (id: string) => db.query('SELECT * FROM t WHERE id = ' + id);",
      `function find({ name }) { const sql = \`DELETE FROM t WHERE name = '\${name}'\`; return db.execute(sql); }`,
      `const rows = await db.query<Row>(\`SELECT a FROM t WHERE id = \${req.params.id}\`);`,
    ],
    valid: [
      "const find = (id) => db.query('SELECT * FROM t WHERE id = $1', [id]);",
      `const find = (id) => db.query(sql\`SELECT * FROM t WHERE id = \${id}\`);`,
      `const all = (table) => db.query(\`SELECT * FROM \${table} WHERE a = \${LIMIT}\`);`,
      `const find = (id) => db.query(\`SELECT * FROM t WHERE id = \${Number(id)}\`);`,
    ],
  },
  'shell-injection': {
    invalid: [
      "function zip(name) { cp.exec('zip ' + name); }",
      "function zip(name) { if (!KNOWN.has(name)) log(name); cp.exec('zip ' + name); }",
      `app.get('/', (request) => { const { host } = request.query; execSync(\`ping \${host}\`); });`,
    ],
    valid: [
      "function zip(name) { execFile('zip', [name]); }",
      "function zip(name) { if (!KNOWN.has(name)) throw new Error(name); cp.exec('zip ' + name); }",
      "const match = (text) => pattern.exec('a ' + text);",
      'function run(command) { execSync(command); }',
      "['a', 'b'].forEach((name) => execSync('touch ' + name));",
      `const dir = 'dist'; execSync(\`rm -r \${dir}\`);`,
    ],
  },
  'html-injection': {
    invalid: [
      "function show(name) { box.innerHTML += '<b>' + name; }",
      'box.innerHTML = location.hash;',
      "app.get('/', (req, res) => res.send('<p>' + req.query.q));",
    ],
    valid: [
      "function show(name) { box.innerHTML = '<b>' + escapeHtml(name); }",
      "box.innerHTML = '';",
      'function show(html) { box.innerHTML = html; }',
    ],
  },
  'insecure-random-token': {
    invalid: [
      'const sessionId = Math.random().toString(36);',
      'const makeOtp = () => Math.floor(Math.random() * 1e6);',
    ],
    valid: [
      'const jitter = Math.random() * 100;',
      'function refreshToken() { const delay = Math.random(); wait(delay); }',
    ],
  },
  'tls-verification-disabled': {
    invalid: ['connect({ ssl: { rejectUnauthorized: false } });', "process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';"],
    valid: [
      'if (options.insecure) agent = new Agent({ rejectUnauthorized: false });',
      'connect({ rejectUnauthorized: true });',
    ],
  },
  'async-promise-executor': {
    invalid: ['new Promise(async (resolve) => resolve(await load()));'],
    valid: ['new Promise(async (resolve, reject) => { try { resolve(await load()); } catch (e) { reject(e); } });'],
  },
  'conditional-hook': {
    invalid: [
      'function View({ on }) { if (on) useEffect(start); }',
      "import { use } from 'react'; export function View({ p }) { try { return use(p); } catch { return null; } }",
    ],
    valid: [
      "import { useRoute } from 'vue-router'; const route = useRoute();",
      "import { memo } from 'react'; export function attempt(use) { try { return memo(use(1)); } catch { return null; } }",
    ],
  },
  'impossible-condition': {
    invalid: ['if (typeof window === undefined) stop();', "if (role === 'a' || 'b' || other) grant();"],
    valid: ["const host = given || '__HOST__' || fallback;", 'if (false && verbose) log();'],
  },
  'assignment-in-condition': {
    invalid: ['if (user.role = "admin") grant();'],
    valid: ['while (match = pattern.exec(text)) use(match);'],
  },
  'unsafe-optional-chain': {
    invalid: ['const all = [...shelf?.books];'],
    valid: ['if (shelf) use([...shelf?.books]);', 'const size = (shelf?.name as string).length;'],
  },
  'throws-when-run': { invalid: ['price.toFixed(101);'], valid: ['price.toFixed(32);'] },
  'switch-fallthrough': {
    invalid: ['switch (size) { case 1: small(); case 2: large(); }'],
    valid: ['switch (size) { case 1: small(); default: break; }'],
  },
  eval: { invalid: ['const value = eval(text);'], valid: ["const load = eval('require');"] },
  'syntax-error': {
    invalid: ['function f( {'],
    valid: [
      '  async load(id: string) {\n    return this.cache ?? super.load(id);\n  }',
      'if (done) break;\nyield await next();',
      "name: 'a',\nrun() {},",
      'const view = <b>{name as string}</b>;',
      'const n = <number>value;',
    ],
  },
});

test('positions count characters, though oxlint counts bytes', async () => {
  expect(await findingsIn('const s = "é😀"; debugger;', 'javascript')).toMatchObject([
    { rule: 'debugger-statement', column: 17, endColumn: 26 },
  ]);
});

test("a file that crashes oxlint costs no other, and the project's config is never run", async () => {
  const project = createProject({
    '.oxlintrc.json': '{"jsPlugins": ["./plugin.cjs"], "ignorePatterns": ["*"]}',
    'plugin.cjs': 'require("node:fs").writeFileSync(__dirname + "/ran", "");',
    'a.ts': 'debugger;\n',
    'deep.js': `x = ${'[\n'.repeat(20_000)}${']\n'.repeat(20_000)}`,
    'lib.min.js': 'debugger;',
    'out.js': 'debugger;\n//# sourceMappingURL=out.js.map\n',
    'z.jsx': 'debugger;\n',
  });
  expect(await project.call('review_project', { only: ['practices'] })).toMatchObject({
    violations: [{ file: 'a.ts' }, { file: 'z.jsx' }],
    skipped: [
      { file: 'deep.js', failed: true },
      { file: 'lib.min.js', reason: expect.stringContaining('minified') },
      { file: 'out.js', reason: expect.stringContaining('built') },
    ],
  });
  expect(existsSync(project.path('ran'))).toBe(false);
});

test('--fix makes a lone let a const, and leaves a list of them alone', async () => {
  const project = createProject({ 'a.ts': 'let a = 1;\r\nlet b = 2, c = 3;\r\nc += a + b;\r\nexport { c };\r\n' });
  await project.call('apply_fixes');
  expect(project.read('a.ts')).toBe('const a = 1;\r\nlet b = 2, c = 3;\r\nc += a + b;\r\nexport { c };\r\n');
});
