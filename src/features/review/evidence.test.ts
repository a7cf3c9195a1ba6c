import { beforeAll, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { privateKey, randomText } from '../../../test/support/secrets.ts';

const key = randomText(5)(32);
const AWS_ID = ['AKIA', 'Q7RT2MXW9KZP4NVB'].join('');
const SLACK = 'https://hooks.slack.com/services';
const REACT = "import { useState } from 'react';\n";
const ROUTE = 'from fastapi import FastAPI, Request\napp = FastAPI()\n@app.get("/a")\n';
const SAVE = 'async function saveRow() { await put(); }\nasync function announce() { await put(); }\n';
const leak = (status) =>
  `from fastapi import HTTPException\ndef f(a):\n    try:\n        a.pay()\n    except Exception as e:\n        raise HTTPException(${status}, str(e)) from e`;
const REDIS = 'import redis\ncache_redis = redis.Redis()\n';
const BOT = 'xoxb';
const store = (name) => `${REACT}export class Store {\n  ${name}() {\n    useState();\n  }\n}`;
const ACCOUNT = 'from pydantic import BaseModel\nclass Account(BaseModel):\n    password: str\n';
const tried = (caught) =>
  `def f(a):\n    try:\n        a()\n    except ${caught}:\n        a.log()\n    finally:\n        return 1`;
const loader = (base) => `import yaml\nclass Own(yaml.${base}): ...\ndef f(a):\n    return yaml.load(a, Loader=Own)`;
const unbound = (call) =>
  `def f(self):\n    try:\n        a = self.ask()\n    except OSError:\n        if self.busy:\n            ${call}\n        else:\n            raise\n    return a`;

// For each rule: the file name, code with the evidence that makes it loud, and the same without it.
// biome-ignore format: a table
const PAIRS = [
  ['hardcoded-secret', 'a.ts', `export const token = '${key}';`, `export const websiteToken = '${key}';`],
  ['hardcoded-secret', 'a.tsx', `const password = '${key}';`, `track({ token: '${key}' });`],
  ['hardcoded-secret', 'a.csv', `1,${AWS_ID}`, `1,https://a.io/b?X-Amz-Credential=${AWS_ID}&token=${key}`],
  ['hardcoded-secret', 'a.ts', `post('${SLACK}/T04K7RQ2M/B05N8WX3P/${key.slice(0, 24)}');`, `post('${SLACK}/T1/B1/aaa');`],
  ['hardcoded-secret', 'a.ts', `use({ secret: "${key}" });`, 'use(uri.split("secret=")[1]?.split("&")[0]);'],
  ['hardcoded-secret', 'a.ts', `const pem = \`${privateKey()}\`;`, `const placeholder = \`${privateKey()}\`;`],
  ['hardcoded-secret', 'a.ts', `enum A { DbPassword = "${key}" }`, 'enum A { OnePassword = "1Password" }'],
  ['hardcoded-secret', 'a.ts', `use({ secret: "#${key}" });`, 'use({ secret: "#/components/schemas/SecretArtifact" });'],
  ['hardcoded-secret', 'a.md', `Use ${AWS_ID}`, `password: \`${key}\``],
  ['hardcoded-secret', 'a.py', `def f():\n    """Calls it."""\n    return "https://a.io/b?apikey=${key}"`, `def f():\n    """Call https://a.io/b?apikey=${key} for it."""`],
  ['hardcoded-secret', 'a.ts', `use({ secret: "${key}" });`, `/**\n * use({ secret: "${key}" });\n */`],
  ['hardcoded-secret', 'a.tsx', `const a = <A value="${AWS_ID}" />;`, `const a = <A placeholder="${AWS_ID}" />;`],
  ['hardcoded-secret', 'a.ts', `use('AIza${key}b7Q');`, `fetch('https://a.io/b?key=AIza${key}b7Q');`],
  ['hardcoded-secret', 'a.json', `{ "reset_password": "${key}" }`, '{ "reset_password": "1/m/ip,1/m/key" }'],
  ['hardcoded-secret', 'yarn.lock', `    password: "${key}"`, '    "@inquirer/password": "npm:^4.0.9"'],
  ['conditional-hook', 'a.tsx', store('load'), store('useLoad')],
  ['floating-promise', 'a.ts', 'async function saveRow() { const a = async () => 1; await a(); }\nasync function f() { saveRow(); }', 'async function saveRow() { all.push((async () => { await put(); })()); }\nasync function f() { saveRow(); }'],
  ['jump-in-finally', 'a.js', 'function f(t){try{t()}finally{return 1}}', `!function(t){try{t("${'M 1 2 '.repeat(400)}")}finally{return 1}}(a)`],
  ['hardcoded-secret', 'a.ts', `use('${BOT}-4081-7752-${key}');`, `use('${BOT}-1234-1234-${key}');`],
  ['insecure-random-token', 'a.ts', 'function makeSecret() { return Math.random(); }', 'function clearSecret() { show({ key: Math.random() }); }'],
  ['unbounded-limit', 'a.py', `${ROUTE}def f(limit: int, db=None):\n    return rows(db, limit)`, `${ROUTE}def f(limit: int):\n    return films(limit)`],
  ['debugger-statement', 'static/a.js', 'debugger;', 'if (window.define && define.amd) define(a);\ndebugger;'],
  ['assignment-in-condition', 'a.js', 'if (a = 1) b();', 'if (a >>= 1) b();'],
  ['eval', 'a.js', 'run((a) => {\n  eval(a);\n});', 'page.evaluate((a) => {\n  eval(a);\n});'],
  ['hardcoded-secret', 'a.yml', `DB_PASSWORD: ${btoa('Harbour-1290')}`, `DB_PASSWORD: ${btoa('admin')}`],
  ['dangling-task', 'a.py', 'import asyncio\nasync def f(a):\n    asyncio.create_task(a.save())', 'import asyncio\nasync def f(a):\n    asyncio.create_task(a.metrics.send())'],
  ['unsafe-deserialization', 'a.py', 'import yaml\nyaml.load(input(), yaml.FullLoader)', 'import yaml\nwith open("a") as a:\n    yaml.load(a.read(), yaml.FullLoader)'],
  ['hardcoded-secret', 'a.py', 'user = {"password": "Harbour12"}', 'if __name__ == "__main__":\n    user = {"password": "Harbour12"}'],
  ['hardcoded-secret', 'seed.py', `API_KEY = "${AWS_ID}"`, 'PASSWORD = "Harbour12"'],
  ['timing-unsafe-compare', 'a.py', 'def f(a, ACCESS_KEY):\n    return a.given == ACCESS_KEY', 'def f(a, ACCESS_KEY):\n    return a.key == ACCESS_KEY'],
  ['undefined-name', 'a.py', 'def f():\n    a = 1\n    del a\n    return a', 'def f():\n    a = 1\n    def g():\n        return a\n    g()\n    del a'],
  ['possibly-unbound', 'a.py', 'def f(a):\n    if a:\n        b = a()\n    return [c for c in b]', 'def f(a):\n    if a:\n        b = a()\n    return [b(c) for c in a]'],
  ['sql-injection', 'a.ts', 'function f(req) { db.query("select a from b where c = " + req.query.id); }', 'function f(req) { db.query("select a from b where c = " + req.user.id); }'],
  ['debugger-statement', 'a.js', 'debugger;', '(self.webpackChunkshop = []).push(1); debugger;'],
  ['missing-list-key', 'a.tsx', 'rows.map((row) => <tr {...row.style} />);', 'rows.map((row) => <tr {...row.getRowProps()} />);'],
  ['sync-db-in-async-route', 'a.py', `${REDIS}${ROUTE}async def f():\n    cache_redis.get("a")`, `${REDIS}async def f():\n    cache_redis.get("a")`],
  ['hardcoded-secret', 'compose.yaml', `AWS_ID: ${AWS_ID}`, `APP_SECRET: ${key}`],
  ['syntax-error', 'a.js', 'const a = {;', '{% if a %}\nb();\n{% endif %}'],
  ['weak-password-hash', 'a.py', 'import hashlib\ndef f(a, password):\n    a.save(hashlib.md5(password))', 'import hashlib\ndef f(a, password):\n    a.api_request(hashlib.md5(password))'],
  ['jump-in-finally', 'a.py', tried('OSError'), tried('Exception')],
  ['unsafe-deserialization', 'a.py', loader('Loader'), loader('CSafeLoader')],
  ['possibly-unbound', 'a.py', unbound('self.log()'), unbound('self.task.retry()')],
  ['possibly-unbound', 'a.py', unbound('self.log()'), unbound('self.fail_login()')],
  ['exception-text-leaked', 'a.py', leak(500), leak(500).replace('str(e)', 'str(e) if isinstance(e, KeyError) else "Failed"')],
  ['response-exposes-password', 'a.py', `${ACCOUNT}${ROUTE}def f(a: int) -> Account:\n    return find(a)`, `${ACCOUNT}${ROUTE}def f(a: Account) -> Account:\n    return a`],
  ['jwt-unverified', 'a.py', 'import jwt\ndef user(a):\n    return jwt.decode(a.token, verify=False)', 'import jwt\ndef user(response):\n    return jwt.decode(response.id_token, verify=False)'],
  ['impossible-condition', 'a.ts', 'if (a > 299 && a < 200) b();', 'if (a && a) b();'],
  ['impossible-condition', 'a.ts', 'use(Number(a) ?? 0);', 'use((a - 1) * b ?? 0);'],
  ['shell-injection', 'a.ts', 'function f(name) { exec("du " + name); }', 'function f(dataDir) { exec("du " + dataDir); }'],
  ['floating-promise', 'a.ts', 'async function f() { a().then(b); await c(); }', 'async function f() { void a().then(b); a().then(); await c(); }'],
  ['unchecked-null', 'a.ts', 'function f() {\n  const a = getRow();\n  a.open();\n  if (!a) return;\n}', 'function f() {\n  const a = getText();\n  a.trim();\n  if (!a) return;\n}'],
  ['html-injection', 'a.js', "function f(a) { b.innerHTML = '<b>' + a.content; }", "function f(a) { b.innerHTML = '<b>' + a.textContent; }"],
  ['hardcoded-secret', 'a.py', 'dict(password="harbour", host="db.shop.io")', 'dict(password="harbour", host="localhost")'],
  ['hardcoded-secret', 'a.ts', `const apiKey = '${key}';`, `const posthogApiKey = '${key}';`],
  ['hardcoded-secret', 'a.ts', `// Signs links.\nconst secret = '${key}';`, `// This is not a secret.\nconst secret = '${key}';`],
  ['hardcoded-secret', 'a.py', 'wallet_secret = "Harbour12"', 'fake_wallet_secret = "Harbour12"'],
  ['exception-text-leaked', 'a.py', leak(500), leak(400)],
  ['floating-promise', 'a.ts', `${SAVE}async function f() { announce(); await put(); }`, `${SAVE}async function f() { announce(); await put(); }`.replaceAll('announce', 'publish')],
  ['bare-except', 'a.py', 'def f(a):\n    try:\n        a.pay()\n    except:\n        pass', 'def f(a):\n    try:\n        a.close()\n    except:\n        pass'],
  ['bare-except', 'a.py', 'async def f(a):\n    try:\n        await a()\n    except BaseException:\n        pass', 'def f(a):\n    try:\n        a()\n    except BaseException:\n        pass'],
  ['bare-except', 'a.py', 'try:\n    print()\n# pylint: disable=invalid-name\nexcept:\n    pass', 'try:\n    print()\n# pylint: disable=bare-except\nexcept:\n    pass'],
  ['mutable-default-argument', 'a.py', 'class A:\n    def __init__(self, a=[]):\n        self.a = a\n    def add(self):\n        self.a.append(1)', 'class A:\n    def __init__(self, a=[]):\n        self.a = a'],
  ['import-only-for-types', 'a.py', 'from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from b import B\nB()', 'from typing import TYPE_CHECKING\nfrom b import B\nif TYPE_CHECKING:\n    from b import B\nB()'],
  ['blocking-helper-in-async', 'a.py', 'import time\ndef wait(a):\n    if a:\n        print(a)\n    time.sleep(1)\nasync def f():\n    wait(1)', 'import time\ndef wait(a):\n    if a:\n\n        time.sleep(1)\nasync def f():\n    wait(1)'],
  ['jwt-unverified', 'a.py', 'import jwt\ndef current_user(t):\n    return jwt.decode(t, options={"verify_signature": False})', 'import jwt\ndef describe(t):\n    return jwt.decode(t, options={"verify_signature": False})'],
  ['insecure-random-token', 'a.py', 'import random\nreset_token = random.getrandbits(64)', 'import random\nnonce = random.getrandbits(64)\napi_key = random.choice(api_keys)'],
  ['unsafe-deserialization', 'a.py', 'import pickle\ndef read(a):\n    return pickle.loads(a)', 'import pickle\ndef read(a):\n    return pickle.loads(a)\ndef write(a):\n    return pickle.dumps(a)'],
  ['sql-string-interpolation', 'a.py', 'def f(db, a):\n    db.execute(f"DELETE FROM t WHERE a = {a}")', 'def f(db, a):\n    db.execute(f"DELETE FROM {a} WHERE a = 1")'],
  ['shell-injection', 'a.py', 'import os\ndef f(name):\n    os.system(f"du {name}")', 'import os\ndef f(data_dir):\n    os.system(f"du {data_dir}")'],
  ['timing-unsafe-compare', 'a.py', 'def f(a, settings):\n    if a != settings.password:\n        raise KeyError', 'def f(a, settings):\n    if a != settings.password:\n        print("changed")'],
  ['query-in-loop', 'a.py', 'def f(A, B):\n    for a in A.objects.all():\n        print(B.objects.get(id=a.b))', 'def f(A, B):\n    for a in A.objects.all():\n        B.objects.get(id=a.b).save()'],
  ['independent-awaits-in-loop', 'a.py', 'async def f(client, urls):\n    for url in urls:\n        await client.get(url)', 'async def f(shop, urls):\n    for url in urls:\n        await shop.download(url)'],
  ['path-traversal', 'a.py', `${ROUTE}def f(request: Request):\n    open(request.query_params["a"])`, `${ROUTE}def f(request: Request):\n    open(request.user.id)`],
  ['path-traversal', 'a.py', `${ROUTE}def f(a: str):\n    if not exists(a):\n        return\n    open(a)`, `${ROUTE}def f(a: str):\n    if not is_inside(a, ROOT):\n        return\n    open(a)`],
  ['path-traversal', 'a.py', `${ROUTE}def f(a: str):\n    open(place(1, a))\ndef place(a, b):\n    return f"/srv/{b}"`, `${ROUTE}def f(a: str):\n    open(place(a, 1))\ndef place(a, b):\n    return f"/srv/{b}"`],
  ['shell-injection', 'a.py', `import os\n${ROUTE}def f(a: str):\n    os.system(line(b=a))\ndef line(b):\n    return "du " + b`, `import os, shlex\n${ROUTE}def f(a: str):\n    os.system(line(b=a))\ndef line(b):\n    return "du " + shlex.quote(b)`],
  ['invalid-format-string', 'a.py', 'def f(logger):\n    logger.info("Read", 1)', 'def f(logger):\n    logger.info("Read {}", 1)'],
  ['possibly-unbound', 'a.py', 'def f(a):\n    if a:\n        box = a()\n    return box', 'def f(a):\n    if a:\n        box = a()\n    from b.box import c'],
  ['sql-string-interpolation', 'a.py', 'def rows(db, a):\n    db.execute(f"SELECT * FROM t WHERE a IN ({a})")', 'def _rows(db, a):\n    db.execute(f"SELECT * FROM t WHERE a IN ({a})")'],
  ['floating-promise', 'a.ts', `${SAVE}async function f() { saveRow(); }`, `${SAVE}async function f() { announce(); }`],
  ['floating-promise', 'a.ts', `${SAVE}async function f() { announce(); await put(); }`, `${SAVE}async function f() { announce(); await put(window.name); }`],
  ['floating-promise', 'a.ts', 'async function f() { a().then(b); await c(); }', 'async function f() {\n// In the background, since\n// it is slow\na().then(b); await c(); }'],
  ['return-without-await', 'a.ts', 'async function f() { try { return fetch(a); } catch (e) { return log(e); } }', 'async function f() { try { return fetch(a); } catch (e) { log(e); throw e; } }'],
  ['switch-fallthrough', 'a.ts', 'switch (a) {\n  case 1:\n    b();\n  case 2:\n    c();\n}', 'switch (a) {\n  case 1:\n    switch (b) {\n      case 3:\n        throw b;\n    }\n  case 2:\n    c();\n}'],
  ['duplicate-definition', 'a.ts', 'switch (a) { case 1: b(); break; case 1: c(); }', 'switch (a) { case 1: case 2: case 1: c(); }'],
  ['jump-in-finally', 'a.ts', 'function f() { try { a(); } finally { return 1; } }', 'function f() { try { a(); } catch (e) { log(e); } finally { return 1; } }'],
  ['conditional-hook', 'a.tsx', `${REACT}export function A({ a }) { if (a) return null; useState(); }`, `${REACT}export const page = { render() { useState(); } };`],
  ['async-promise-executor', 'a.ts', 'new Promise(async (done) => {\n  done(await a());\n});', 'new Promise(async (done) => {\n  a(done);\n});'],
  ['effect-without-cleanup', 'a.ts', 'function useA() { useEffect(() => { setInterval(a, 5); }); }', 'function useA() { useEffect(() => { setInterval(5); }); }'],
  ['html-injection', 'a.js', "function f(a) { b.innerHTML = '<b>' + a.title; }", "function f(a) { b.innerHTML = '<b>' + a.width; }"],
  ['impossible-condition', 'a.ts', 'if (a ?? 0 > 0) b();', 'if (a && 1 > 2) b();'],
  ['insecure-random-token', 'a.ts', 'export const otp = Math.random();', 'export const sessionId = Math.random();'],
  ['eval', 'a.js', 'eval(text);', 'eval(script.textContent);'],
];

const loudIn = async (files, args) => loudOf(await createProject(files).call('review_project', args));
const loudOf = ({ violations }) =>
  violations
    .filter(({ severity }) => severity !== 'nice-to-have')
    .map(({ file, rule }) => `${file} ${rule}`)
    .sort();

let loud = [];
beforeAll(() => {
  const files = PAIRS.flatMap(([, name, sure, weak], index) => [
    [`sure${index}/${name}`, `${sure}\n`],
    [`weak${index}/${name}`, `${weak}\n`],
  ]);
  // A tool's result would be paged.
  const { stdout } = createProject(Object.fromEntries(files)).run(['review', '--format', 'json']);
  loud = loudOf(JSON.parse(stdout));
}, 60_000);

test.each(PAIRS.map(([rule, name, , weak], index) => [rule, weak, name, index]))(
  '%s is loud only with more evidence than %j',
  (rule, _weak, name, index) => {
    expect(loud).toContain(`sure${index}/${name} ${rule}`);
    expect(loud).not.toContain(`weak${index}/${name} ${rule}`);
  },
);

test('what many modules do is minor, also in a review of one of them', async () => {
  const plugin = 'import requests\nlogger.info(requests.get("https://nas", timeout=5, verify=False))\n';
  const files = Object.fromEntries([...'abcd'].map((name) => [`${name}.py`, plugin]));
  expect(await loudIn({ 'a.py': plugin })).toEqual(['a.py tls-verification-disabled', 'a.py undefined-name']);
  expect(await loudIn({ ...files, 'e.py': 'loger.info(1)\n' }, { paths: ['a.py', 'e.py'] })).toEqual([
    'e.py undefined-name',
  ]);
});

test('a folder of installed packages is not the project', async () => {
  const code = `print(missing)\nPASSWORD = "${key}"\n`;
  const files = { 'lib/six.py': '', 'lib/idna/core.py': code, 'shop/lib/cart.py': code };
  expect(await loudIn(files)).toEqual(['shop/lib/cart.py hardcoded-secret', 'shop/lib/cart.py undefined-name']);
});

test('request input is followed through the result of a helper in another file', async () => {
  const { violations } = await createProject({
    'places.py': 'import os\ndef place(name):\n    return os.path.join("/srv", name)\n',
    'web.py': `from places import place\n${ROUTE}def f(a: str):\n    open(place(a))\n`,
  }).call('review_project');
  expect(violations.find(({ severity }) => severity === 'critical')).toMatchObject({
    rule: 'path-traversal',
    issue: expect.stringContaining('by way of `place`'),
  });
});

test('an open-source licence excuses no secret', async () => {
  const calls = (value) => `API_KEY = "${value}"\n`;
  const files = {
    'a.py': calls(key),
    'a.ts': `const ${calls(key)}`,
    'b.py': calls(AWS_ID),
    'a.yml': `password: ${key}`,
    '.env': `PASSWORD=${key}`,
  };
  expect(await loudIn({ ...files, LICENSE: 'Apache License\n' })).toHaveLength(5);
});

test('a forgotten minimum version of Python refuses no syntax', async () => {
  const needing = (version) => ({
    'pyproject.toml': `[project]\nrequires-python = ">=${version}"\n`,
    'a.py': 'print(a := 1)\n',
  });
  expect(await loudIn(needing('3.7'))).toEqual(['a.py syntax-error']);
  expect(await loudIn(needing('3.6'))).toEqual([]);
});
