import type { Severity } from '../../core/finding.ts';
import { Lines, type Range } from '../../core/syntax/lines.ts';
import { isTestData, isTestFile } from '../../languages/index.ts';
import { isMadeUp, isPlaceholder, looksRandom } from './scan/values.ts';
import type { Secret } from './secret.ts';

/** A secret in a file. All of them are hidden from reports, and those with a `severity` are findings. */
export interface PlacedSecret extends Range {
  type: string;
  name?: string;
  severity?: Severity;
}

const SAMPLE_PATH =
  /(^|\/)_*(fixtures?|testdata|test-data|mocks?|snapshots?|examples?|samples?|docs?|docs_src)_*\/|[.-](example|sample|template|dist)(\.\w+)?$/i;
/** The comments by which a team has told other scanners that a line is harmless. */
const ALLOWED = /pragma: allowlist secret|gitleaks:allow|secretlint-disable-line|#\s*nosec\b|noqa:[\w\s,]*\bS10[567]\b/;
const NEXT_LINE_ALLOWED = /pragma: allowlist nextline secret|secretlint-disable-next-line/;

/** How grave a secret is in this file, if it counts at all. */
export function severityIn(path: string, value: string, { type, severity, isCustom }: Secret): Severity | undefined {
  if (severity === 'medium') return undefined;
  if (!isTestFile(path) && !SAMPLE_PATH.test(path))
    return severity === 'critical' || isCustom ? 'critical' : 'important';
  // Tests and samples are full of keys that were made for them, but a vendor's token is real unless it shows otherwise.
  if (type === 'private-key') return 'nice-to-have';
  if (isMadeUp(value) || !looksRandom(value)) return undefined;
  return severity === 'critical' || isCustom ? 'critical' : 'nice-to-have';
}

const BROWSER_PATH = /\.([jt]sx|vue|svelte|astro|html?)$|(^|\/)(static|public|components)\/.*\.[cm]?[jt]s$/;
const COLLECTED_PATH = /\.([ct]sv|jsonl?|ndjson|html?|xml|har|txt)$/;
const IN_QUERY = /\/\/[^\s"'`]*[?&;][\w-]+=$/;
/** An access key's id is public in every link that it signs. */
const SIGNS_LINK = /(Credential|AccessKeyId|SubscriptionId)=$/;
const SHOWN_AS_SAMPLE = /(placeholder|holder|example|sample|dummy|fake)\w*["']?\s*[:=][\s{("'`]*$/i;

/** What these hold is made for a throwaway database or a test run. */
const THROWAWAY_PATH = /(^|\/)(seeds?|seeders?|playwright|\.github\/workflows|\.devcontainer)\/|(^|\/)\.env\.test$/;
/** These show how a service is called, or start it on a developer's machine. */
const MANUAL_PATH =
  /\.(mdx?|rst|adoc|po)$|\.stories\.\w+$|(^|\/)(openapi|swagger)\/|(openapi|swagger|postman)[^/]*\.(json|ya?ml)$|(^|\/)(docker-)?compose(?![^/]*prod)[^/]*\.ya?ml$/i;
/** Keys that their providers mean to be shipped to every user. */
const PUBLIC_NAME = /posthog|analytics|publishable|(^|_)public_|mixpanel|amplitude|segment_write/i;
const SAID_TO_BE_HARMLESS =
  /(\/\/|#|\*) .*\b(dummy|fake|made[- ]up|(not|n't) (actually |really )?(an? |the )?(real|actual|valid|secret|sensitive)|public by design)\b/i;

const LONGEST_DOC_COMMENT = 4000;

/** The line of a secret, and the two above it. */
function linesAround(text: string, start: number): string {
  const [above, own = ''] = [
    text.slice(Math.max(start - 400, 0), start),
    /.*/.exec(text.slice(start, start + 400))?.[0],
  ];
  return above.split('\n').slice(-3).join('\n') + own;
}

/** Whether the nearest quotes or comment mark above open the documentation of some code. */
function isInDocComment(path: string, text: string, start: number): boolean {
  const before = text.slice(Math.max(start - LONGEST_DOC_COMMENT, 0), start);
  if (!path.endsWith('.py')) return /(^|\n)[ \t]*\* [^\n]*$/.test(before.slice(-300)) && before.includes('/**');
  const opening = before.lastIndexOf('"""');
  return opening >= 0 && /:\s*\n[ \t]+r?$/.test(before.slice(Math.max(opening - 100, 0), opening));
}

/** For a key without a provider's shape, whether its file or its name says that it guards nothing. */
function guardsNothing(path: string, text: string, { type, name = '', start, end }: Secret): boolean {
  if (THROWAWAY_PATH.test(path) || MANUAL_PATH.test(path) || PUBLIC_NAME.test(name)) return true;
  // What a page holds is sent to every visitor, so it is a widget's or a tracker's key.
  if (BROWSER_PATH.test(path) && /^(api-key|token)$/.test(type)) return true;
  // Kubernetes wants its secrets in Base64, the stand-ins too.
  const decoded = /\.ya?ml$/.test(path) ? Buffer.from(text.slice(start, end), 'base64').toString() : '';
  return (/^[\w -]{4,}$/.test(decoded) && isPlaceholder(decoded)) || isInDocComment(path, text, start);
}

/** Whether a token of a provider's shape is one that is public, or only there to be shown. */
function isShown(path: string, before: string, value: string, { type, name = '' }: Secret): boolean {
  if (SHOWN_AS_SAMPLE.test(before.slice(-100))) return true;
  if (type === 'aws-access-key-id') return SIGNS_LINK.test(before);
  // Google's keys identify an application, and one in a link or a page is seen by everyone who uses it.
  if (type === 'google-api-key') return IN_QUERY.test(before) || BROWSER_PATH.test(path) || PUBLIC_NAME.test(name);
  // Many services sign webhooks with secrets of this shape, and each manual shows one.
  if (type === 'stripe-webhook-secret') return SAMPLE_PATH.test(path);
  return value.includes('1234-1234') || (value.startsWith('sk_test_') && isMadeUp(value));
}

/** Whether its surroundings show that a secret is public, someone else's, or only there to be shown. */
function isHarmlessHere(path: string, text: string, secret: Secret): boolean {
  const { type, severity, start, end, isCustom } = secret;
  if (isCustom) return false;
  // A comment excuses a provider's token only in a test.
  if ((severity !== 'critical' || isTestFile(path)) && SAID_TO_BE_HARMLESS.test(linesAround(text, start))) return true;
  const before = text.slice(Math.max(start - 1000, 0), start);
  // Links in saved pages and data sets carry the tokens of other sites.
  if (COLLECTED_PATH.test(path) && IN_QUERY.test(before) && (severity !== 'critical' || isTestData(path))) return true;
  if (isShown(path, before, text.slice(start, end), secret)) return true;
  return severity !== 'critical' && type !== 'private-key' && guardsNothing(path, text, secret);
}

export function placeSecrets(path: string, text: string, secrets: readonly Secret[]): PlacedSecret[] {
  if (secrets.length === 0) return [];
  const lines = new Lines(text);
  const linesWith = (comment: RegExp): number[] =>
    [...text.matchAll(new RegExp(comment, 'g'))].map(({ index }) => lines.position(index).line);
  const allowed = new Set([...linesWith(ALLOWED), ...linesWith(NEXT_LINE_ALLOWED).map((line) => line + 1)]);
  return secrets.map((secret) => {
    const range = lines.range(secret.start, secret.end);
    const severity = allowed.has(range.line)
      ? undefined
      : severityIn(path, text.slice(secret.start, secret.end), secret);
    const isMinor = severity && isHarmlessHere(path, text, secret);
    return { ...range, type: secret.type, name: secret.name, severity: isMinor ? 'nice-to-have' : severity };
  });
}
