import { createHash, generateKeyPairSync } from 'node:crypto';

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = UPPER + UPPER.toLowerCase();
const DIGITS = '0123456789';
const HEX = `${DIGITS}abcdef`;

/** Gives random-looking text, the same on each run for one seed. */
export function randomText(seed = 0) {
  let calls = 0;
  return (length, alphabet = LETTERS + DIGITS) => {
    const bytes = createHash('shake256', { outputLength: length }).update(`${seed}:${calls++}`).digest();
    return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
  };
}

export const githubToken = (seed = 0) => `ghp_${randomText(seed)(36)}`;

export function privateKey(options = {}) {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return String(privateKey.export({ type: 'pkcs8', format: 'pem', ...options })).trim();
}

/** One made-up secret of each kind, as `[type, secret, the text around it]`. None was ever issued. */
export function secretSamples(seed = 0) {
  const random = randomText(seed);
  const json = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const samples: [string, string, string?][] = [
    ['github-token', `ghp_${random(36)}`],
    ['github-token', `github_pat_${random(22)}_${random(59)}`],
    ['gitlab-token', `glpat-${random(20)}`],
    ['slack-token', `xoxb-${random(12, DIGITS)}-${random(12, DIGITS)}-${random(24)}`],
    ['slack-token', `https://hooks.slack.com/services/T${random(8, UPPER)}/B${random(8, UPPER)}/${random(24)}`],
    ['npm-token', `npm_${random(36)}`],
    ['openai-api-key', `sk-proj-${random(100)}`],
    ['anthropic-api-key', `sk-ant-api03-${random(93)}AA`],
    ['groq-api-key', `gsk_${random(52)}`],
    ['huggingface-token', `hf_${random(34, LETTERS)}`],
    ['linear-api-key', `lin_api_${random(40)}`],
    ['notion-token', `ntn_${random(11, DIGITS)}${random(35)}`],
    ['sendgrid-api-key', `SG.${random(22)}.${random(20)}-${random(22)}`],
    ['shopify-token', `shpat_${random(32, HEX)}`],
    ['grafana-token', `glsa_${random(32)}_${random(8, HEX)}`],
    ['vault-token', `hvs.${random(95)}`],
    ['databricks-token', `dapi${random(32, HEX)}`],
    ['docker-token', `dckr_pat_${random(27)}`],
    ['figma-token', `figd_${random(40)}`],
    ['aws-access-key-id', `AKIA${random(16, `${UPPER}234567`)}`],
    ['aws-secret-access-key', `${random(20)}/${random(19)}`, 'aws_secret_access_key = %'],
    ['azure-storage-key', `${random(86)}==`, 'AccountName=shop;AccountKey=%;EndpointSuffix=core.windows.net'],
    ['google-api-key', `AIza${random(35)}`],
    ['google-oauth-secret', `GOCSPX-${random(28)}`],
    ['stripe-secret-key', `sk_live_${random(24)}`],
    ['stripe-webhook-secret', `whsec_${random(32)}`],
    ['twilio-api-key', `SK${random(32, HEX)}`],
    ['mailchimp-api-key', `${random(32, HEX)}-us12`],
    ['digitalocean-token', `dop_v1_${random(64, HEX)}`],
    ['pypi-token', `pypi-AgE${random(80)}`],
    ['telegram-bot-token', `${random(10, DIGITS)}:AA${random(33)}`],
    ['discord-webhook', random(68), `https://discord.com/api/webhooks/${random(18, DIGITS)}/%`],
    ['jwt', `${json({ alg: 'HS256' })}.${json({ sub: random(8) })}.${random(43)}`],
    ['private-key', privateKey()],
    ['private-key', privateKey({ cipher: 'aes-128-cbc', passphrase: random(8), type: 'sec1' })],
    ['private-key', privateKey().replaceAll('\n', '\\n'), '{"private_key": "%\\n"}'],
    ['url-password', `${random(6)}7@${random(6)}`, 'postgresql://shop:%@db.internal.io:5432/shop'],
    ['url-password', `p${random(12)}4`, 'REDIS_URL=redis://:%@cache.acme.io'],
    ['password', `${random(6)}9!${random(4)}`, 'DB_PASSWORD=%'],
    ['password', `${random(6)}9!${random(4)}`, 'database:\n  password: %\n  port: 5432'],
    ['password', `${random(6)}9!${random(4)}`, 'Server=db;User Id=shop;Password=%;Encrypt=true'],
    ['password', `${random(6)}9!${random(4)}`, '<password>%</password>'],
    ['password', `!${random(6)}9(${random(4)}`, 'DB_PASSWORD=%'],
    ['password', `${random(6)}9!${random(4)}`, 'mysql --password % shop'],
    ['password', `${random(6)}9!${random(4)}`, 'curl -u shop:% localhost'],
    ['password', `${random(6)}9!${random(4)}`, 'getenv("DB_PASSWORD", "%")'],
    ['password', `${random(6)}9!${random(4)}`, '- name: DB_PASSWORD\n  value: %'],
    ['api-key', `/${random(30)}7+`, '#define API_KEY "%"'],
    ['secret', random(32, HEX), "const clientSecret: string = '%';"],
    ['api-key', random(32, HEX), '{"apiKey": "%"}'],
    ['api-key', random(32, HEX), 'GET /v1/items?api_key=%&page=2'],
    ['token', random(40, HEX), 'curl -H "Authorization: Bearer %" localhost'],
    ['secret', `7${random(30)}`, 'export const clientSecret =\n  "%";'],
    ['secret', `7${random(30)}`, 'SECRET_KEY = (\n    "%"\n)'],
    ['secret', `7${random(30)}`, 'client_secret: >-\n  %'],
    ['secret', `7${random(30)}`, 'sign(user, process.env.JWT_SECRET ?? "%")'],
    ['secret', `7${random(30)}`, 'secret = os.getenv("SIGNING") or "%"'],
    ['password', `${random(6)}9!${random(4)}`, `psql "\${DB_PASSWORD:-%}"`],
    ['password', `${random(6)}9!${random(4)}`, `password: \${DB_PW:%}`],
    ['password', `${random(6)}9!${random(4)}`, 'db_password: SecretStr = SecretStr("%")'],
    ['password', `${random(6)}9!${random(4)}`, 'static char password[] = "%";'],
    ['password', `${random(6)}9!${random(4)}`, '<add key="Smtp:Password" value="%" />'],
    ['password', `${random(6)}9!${random(4)}`, '<property value="%" name="db.password"/>'],
    ['password', `${random(6)}9(${random(4)})x${random(2)}`, '[db]\npassword = %'],
    ['password', `${random(6)}9[${random(4)}]x${random(2)}`, 'Server=db;Password=%;Encrypt=true'],
    ['api-key', random(32, HEX), 'const apiKey string = "%"'],
    ['api-key', random(32, HEX), 'const API_KEY: &\'static str = "%";'],
    ['token', [8, 4, 4, 4, 12].map((length) => random(length, HEX)).join('-'), '//npm.acme.io/:_authToken=%'],
    ['token', random(36, HEX), '//registry.acme.io/:_authToken=%'],
  ];
  return samples.map(([type, secret, around = 'see % there']) => ({ type, secret, around: around.split('%') }));
}
