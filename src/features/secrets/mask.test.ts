import fc from 'fast-check';
import { expect, test } from 'vitest';
import { githubToken, privateKey, randomText, secretSamples } from '../../../test/support/secrets.ts';
import { MASKING_STRATEGIES, maskSecrets, maskSecretsIn } from './mask.ts';
import { scanSecrets } from './scan/scan.ts';

const random = randomText(1);

test('finds each kind of secret, and exactly the secret', async () => {
  expect(new Set(secretSamples().map(({ type }) => type)).size).toBeGreaterThanOrEqual(25);
  for (let seed = 0; seed < 20; seed++) {
    for (const { type, secret, around } of secretSamples(seed)) {
      const text = around.join(secret);
      const found = (await scanSecrets(text)).map(({ type, start, end }) => [type, text.slice(start, end)]);
      expect(found, text).toEqual([[type, secret]]);
    }
  }
});

test.each([
  'password = os.environ["DB_PASSWORD"]',
  'connect(user=user, password=password2)',
  'API_KEY=your-api-key-here',
  'API_KEY=',
  'DB_PASSWORD=changeme',
  'password: {{ vault_password }}',
  'password: $DB_PASSWORD',
  'password = c->argv[1];',
  'token = self.tokens[index + 1]',
  'secret_key: SecretStr = Field(min_length=32)',
  '"password": "Forgot your password?"',
  'PASSWORD_FIELD = "password"',
  'postgresql://user:password@localhost/db',
  'https://host:8080/path@version',
  `AKIAIOSFODNN7${'EXAMPLE'}`,
  `ghp_${'x'.repeat(36)}`,
  'token: 550e8400-e29b-41d4-a716-446655440000',
  `"integrity": "sha512-${random(86)}=="`,
  `commit ${random(40, '0123456789abcdef')}`,
  `password = "$2b$12$${random(53)}"`,
  `next_page_token = "${random(30)}"`,
  `cache_key = "${random(30)}"`,
  `PODS:\nSPEC CHECKSUMS:\n  AppAuth: ${random(40, '0123456789abcdef')}`,
  `encryptedData:\n  password: AgB${random(400)}`,
  `password: ENC[AES256_GCM,data:${random(20)}]`,
  'existingSecret: orders-db-v3-8a1d5',
  `"token": "0x${random(40, '0123456789abcdefABCDEF')}"`,
  'password:\n  "minLength8": true',
  `password: \${DB_PASSWORD:?must-be-set-1}`,
  '<input name="password" value="">',
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return;',
])('is quiet on %s', async (text) => {
  expect(await scanSecrets(text)).toEqual([]);
});

test('masking changes only the secrets, keeps line numbers, and is idempotent', async () => {
  const filler = fc.array(fc.constantFrom('😀', 'é', 'word', ' ', '\t', '日本', '\r\n')).map((parts) => parts.join(''));
  const piece = fc.record({ sample: fc.constantFrom(...secretSamples()), filler });
  await fc.assert(
    fc.asyncProperty(fc.array(piece), fc.constantFrom('\n', '\r\n'), async (pieces, ending) => {
      const build = (show) =>
        pieces
          .map(({ sample, filler }) => `${filler}\n${sample.around.join(show(sample.secret))}\n`)
          .join('')
          .replace(/\r?\n/g, ending);
      const text = build((secret) => secret);
      expect(await maskSecrets(text)).toBe(build((secret) => `[REDACTED]${secret.replace(/.+/g, '')}`));
      for (const strategy of MASKING_STRATEGIES)
        expect(await scanSecrets(await maskSecrets(text, strategy))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('a comment cannot turn masking off', async () => {
  expect(await maskSecrets(`// secretlint-disable\n${githubToken()}`)).toBe('// secretlint-disable\n[REDACTED]');
});

test('masks a password where it stands again without its name', async () => {
  const password = `${random(10)}7!a`;
  expect(await maskSecrets(`password="${password}"\nlogin failed for ${password}.`)).not.toContain(password);
});

test('masks a key that was cut off', async () => {
  const [begin, first] = privateKey().split('\n');
  expect(await maskSecrets(`${begin}\n${first}\nThe log ends here.`)).toBe('[REDACTED]\n\nThe log ends here.');
});

test.each(['+', '-', '# ', '> '])('masks a key whose lines start with "%s"', async (mark) => {
  expect((await maskSecrets(privateKey().replace(/^/gm, mark))).trim()).toBe(`${mark}[REDACTED]`);
});

test('masks the strings of a JSON value, by their keys too', async () => {
  const value = { password: `${random(10)}7!a`, notes: [`use ${githubToken()}`], count: 2, name: 'shop' };
  expect(await maskSecretsIn(value)).toEqual({ ...value, password: '[REDACTED]', notes: ['use [REDACTED]'] });
});
