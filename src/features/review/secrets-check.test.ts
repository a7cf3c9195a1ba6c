import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { githubToken, privateKey, randomText } from '../../../test/support/secrets.ts';

const token = githubToken();
const password = `${randomText(3)(10)}7!x`;

const found = async (project) =>
  (await project.call('review_project')).violations.map(({ file, line, rule, severity }) => [
    file,
    line,
    rule,
    severity,
  ]);

test('reports a secret once, in a file of any type and encoding', async () => {
  const project = createProject({
    'settings.py': `API_TOKEN = "${token}"\n`,
    'deploy.yaml': Buffer.from(`\ufeffdb:\r\n  password: ${password}\r\n`, 'utf16le'),
    id_ecdsa: privateKey(),
  });
  expect(await found(project)).toEqual([
    ['deploy.yaml', 2, 'hardcoded-secret', 'important'],
    ['id_ecdsa', 1, 'hardcoded-secret', 'critical'],
    ['settings.py', 1, 'hardcoded-secret', 'critical'],
  ]);
  project.write({ 'deploy.yaml': 'db: {}\n', id_ecdsa: '', 'settings.py': '' });
  expect(await found(project)).toEqual([]);
});

test('passes over binaries and links quietly, and lists text that is too large', async () => {
  const project = createProject({
    'a.png': Buffer.from([137, 0, 0, 1, 2, 3]),
    'big.bin': Buffer.alloc(3 << 20),
    'big.txt': 'a\n'.repeat(3 << 19),
  });
  symlinkSync('missing', project.path('link'));
  expect((await project.call('review_project')).skipped).toMatchObject([{ file: 'big.txt' }]);
});

test('is quiet on dummies in tests and on allowed lines, but not on a real token there', async () => {
  const project = createProject({
    'tests/fixtures/a.env': `A=ghp_${'abcdef123456'.repeat(3)}\nDB_PASSWORD=S3cure!x\nB=${token}\n`,
    'a.yaml': `a: ${token} # bylaw-ignore hardcoded-secret: revoked\nb: ${token} # gitleaks:allow\n`,
    'compose.yaml': 'POSTGRES_PASSWORD: postgres\nurl: postgres://app:devpass@db/app\n',
  });
  expect(await found(project)).toEqual([['tests/fixtures/a.env', 3, 'hardcoded-secret', 'critical']]);
});

test('no report shows a secret, though other findings quote its line or the one after', () => {
  const project = createProject({
    '.bylaw/rules/a.yaml': '- {id: no-curl, forbid-text: "curl .*", message: No curl.}\n',
    'run.sh': `curl -u ${token} localhost\n`,
    'a.py': `import requests\n\ndef f(a=[], b="${token}"):\n    a.append(b)\n    password = "${password}"\n    requests.get(a, auth=("me", "${password}"))\n`,
    'b.js': `const key = "${token}"; // bylaw-ignore hardcoded-secret: revoked\nif (key == NaN) eval(key);\n`,
  });
  for (const args of [['text'], ['json'], ['sarif'], ['github'], ['text', '--only', 'practices,decisions']]) {
    const { stdout, status } = project.run(['review', '--format', ...args]);
    expect(status).toBe(1);
    expect(stdout).toContain('no-curl');
    expect(stdout).not.toContain(token.slice(4, 14));
    expect(stdout).not.toContain(password);
  }
});
