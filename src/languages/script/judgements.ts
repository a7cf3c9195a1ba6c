import { escapeRegExp } from 'es-toolkit';
import type { Lines } from '../../core/syntax/lines.ts';
import type { Detection } from '../reviewer.ts';

interface Place {
  start: number;
  end: number;
  lines: Lines;
  isPasted: boolean;
  /** oxlint's own words. */
  message: string;
}

/** The marked text, and what stands before and after it on its lines. */
interface Site extends Place {
  marked: string;
  left: string;
  right: string;
}

type Verdict = Partial<Pick<Detection, 'fix' | 'severity'>> | 'drop' | undefined;

/** How much of a line is looked at, on each side. */
const REACH = 200;
const MINOR = { severity: 'nice-to-have' } as const;
const REACT_HOOK = /^(React\.)?use(State|Effect|LayoutEffect|Memo|Callback|Ref|Reducer)\b/;

function replace({ lines, start, end }: Place, text: string, description: string, safe = false): Verdict {
  return { fix: { description, safe, edits: [{ ...lines.range(start, end), text }] } };
}

/** A constant keeps its narrow type, so `let mode = 'a'; mode === 'b'` would stop compiling. */
function keepsItsType({ marked, right, lines }: Site): boolean {
  if (/^(: (string|number|[\w.]+\[\]) = | = (\{|\[|new |function\b))/.test(right)) return true;
  const name = `(?<![\\w$.])${marked.replaceAll('$', '\\$')}(?![\\w$])`;
  const otherUse = new RegExp(`(?<!let |[+*/%]=? )${name}(?! [-+*/%] |\\.\\w)`);
  return right.startsWith(' = ') && !otherUse.test(lines.text);
}

/** Only `let name = …` alone on its line: in a list of declarations, the others may change. */
function preferConst(site: Site): Verdict {
  const { left, right, lines, start } = site;
  if (!/^\s*(export )?let $/.test(left) || !/^(: [^=]+)? = [^,]*$/.test(right)) return undefined;
  // Classic scripts share their variables, and tests rewire those at the top of a CommonJS module.
  const isModule = /^(import|export)[\s{*]/m.test(lines.text);
  const isPrivate = isModule
    ? !left.includes('export')
    : /^\s/.test(left) && /\bmodule\.exports\b|\brequire\(/.test(lines.text);
  const isSafe = isPrivate && !/\beval\(/.test(lines.text) && keepsItsType(site);
  return replace({ ...site, start: start - 4, end: start - 1 }, 'const', 'Use `const`', isSafe);
}

/** A list that is only given to another component, which may wrap each item in an element with a key. */
function isHandedOn({ lines, start, left }: Site): boolean {
  const name = /\bconst (\w+) = .*(\.map\(|\[)/.exec(left)?.[1];
  const later = lines.text.slice(start, start + 20 * REACH);
  return (
    name !== undefined &&
    new RegExp(`(?<!children)=\\{${name}\\}`).test(later) &&
    !new RegExp(`[^=]\\{${name}\\}`).test(later)
  );
}

/** The prop getters of table and menu libraries give the key with the rest. */
function spreadsKey({ lines, start }: Site): boolean {
  return /^<?[^<]*\{\.\.\.[\w.]*\bget\w+Props\(/.test(lines.text.slice(start, start + 3 * REACH));
}

/** A condition shortly before has asked for the same chain, so this `?.` is only redundant. */
function isTestedEarlier({ lines, start, marked }: Site): boolean {
  const chain = escapeRegExp(marked.slice(0, marked.lastIndexOf('?.')).replaceAll('?.', '.'));
  const earlier = lines.text.slice(Math.max(start - 3 * REACH, 0), start).replaceAll('?.', '.');
  return new RegExp(`if \\(.*${chain}|${chain}(\\.length)?\\s*(&&|\\? )`).test(earlier);
}

function optionalChain(site: Site): Verdict {
  const { marked, right, lines, start } = site;
  if (/(\|\||\?\?) (\[\]|\{\})\)\?\./.test(marked) || isTestedEarlier(site)) return 'drop';
  // A cast says that the value is there, a ref always is, and a `try` expects the failure.
  const isExpected =
    /^\s*(as\b|!)/.test(right) ||
    /\?\.value\b|\.current\?\./.test(marked) ||
    /\btry \{(?![\s\S]*\bcatch\b)/.test(lines.text.slice(Math.max(start - 5 * REACH, 0), start));
  // In a project, most such `?.` were written out of caution, on a value that is always there.
  return isExpected || !site.isPasted ? MINOR : undefined;
}

const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

/** The text from here to the next line that is indented no further. */
function blockAfter({ lines, start, left }: Site): string {
  const rest = lines.text.slice(start, start + 40 * REACH);
  return rest.split(new RegExp(`\\n[ \\t]{0,${indentOf(left).length}}\\S`))[0] ?? '';
}

/** The text since the last line that starts with this word and is indented no further. */
function blockBefore({ lines, start, left }: Site, word: string): string {
  const earlier = lines.text.slice(Math.max(start - 40 * REACH, 0), start);
  return earlier.split(new RegExp(`\\n[ \\t]{0,${indentOf(left).length}}(?=${word})`)).at(-1) ?? '';
}

function fallthrough(site: Site): Verdict {
  // Running on into a case that does nothing is harmless.
  if (/^(default|case [^\n]*):[\s{]*(break;?)?[\s}]*$/.test(site.marked)) return 'drop';
  const above = blockBefore(site, 'case\\b');
  if (/fall.?thr/i.test(site.lines.text.slice(Math.max(site.start - above.length - REACH, 0), site.start)))
    return 'drop';
  // An inner switch may cover every case of a type, and a case that returns if it can leaves the rest to the next.
  return /\n\s*(switch \(|return\b)/.test(above) ? MINOR : undefined;
}

/** The name of the last method to have begun at a class's own level. */
function methodAround(text: string, start: number): string {
  const earlier = text.slice(Math.max(start - 40 * REACH, 0), start);
  return (
    [...earlier.matchAll(/^(?: {2}| {4}|\t)(?!if|for|while|switch|catch)(\w+)(?: = )?\([^()\n]*\)(?: =>)? \{$/gm)].at(
      -1,
    )?.[1] ?? ''
  );
}

function hookOrder({ lines, marked, message, start }: Site): Verdict {
  // Vue, Playwright and others also have functions named `use…`, under rules of their own.
  if (/^use\b/.test(marked)) return /\buse\b[^{}]*\}\s*from ['"]react['"]/.test(lines.text) ? undefined : 'drop';
  if (!REACT_HOOK.test(marked) && !/from ['"]p?react['"]/.test(lines.text)) return 'drop';
  const earlier = lines.text.slice(Math.max(start - 2 * REACH, 0), start);
  if (/\bif \(typeof (window|document)\b/.test(earlier)) return MINOR;
  // A store's method that is named as a hook is called as one.
  if (/class component/.test(message) && /^use/.test(methodAround(lines.text, start))) return MINOR;
  // A function that is only named unlike a component, or that a library renders, calls its hooks in order.
  const isOnlyNamed = /neither a React|inside a callback/.test(message) && !/\b(if|for) \(.*\{\s*[^{}]*$/.test(earlier);
  return isOnlyNamed ? MINOR : undefined;
}

/** oxlint's report holds no fixes, and a few of its rules need a look at the code around them. */
const JUDGEMENTS: Record<string, (site: Site) => Verdict> = {
  'ban-ts-comment': (site) =>
    replace(site, site.marked.replace('@ts-ignore', '@ts-expect-error'), 'Use `@ts-expect-error`'),
  eqeqeq: (site) =>
    /^[=!]=$/.test(site.marked) ? replace(site, `${site.marked}=`, `Use \`${site.marked}=\``) : undefined,
  // To say the same thing twice is clumsy, and changes nothing.
  'const-comparisons': ({ message }) => (/both sides of the logical/i.test(message) ? MINOR : undefined),
  'exhaustive-deps': ({ lines }) => (/from ['"]p?react(\/hooks)?['"]/.test(lines.text) ? undefined : 'drop'),
  'jsx-key': (site) =>
    /from ['"](solid-js|hono|vue)\b/.test(site.lines.text) || isHandedOn(site) || spreadsKey(site) ? 'drop' : undefined,
  'missing-throw': (site) => replace(site, `throw ${site.marked}`, 'Throw it'),
  // An executor that catches its own errors, or awaits nothing, loses none.
  'no-async-promise-executor': (site) =>
    /\btry\b|\.catch\(/.test(blockAfter(site)) || !/\bawait\b/.test(blockAfter(site)) ? MINOR : undefined,
  // Assigning the result of a call and testing it is an idiom.
  'no-cond-assign': ({ left, right, marked }) =>
    /^[^\w=]+=$/.test(marked) || /\b(while|for)\b/.test(left) || /^\s*(await )?[\w$./]+\(/.test(right)
      ? 'drop'
      : undefined,
  // A switch for development, or a text that the build replaces.
  'no-constant-binary-expression': ({ marked, left }) => {
    if (/^\d+ [<>=!]+ \d+$/.test(marked) && !left.endsWith('?? ')) return 'drop';
    if (/^(true|false|[01]) (&&|\|\|)|^void 0 |&& false\b|['"`]__\w+__['"`]/.test(marked)) return 'drop';
    // A fallback that is empty, or that follows a text which is never empty, changes nothing.
    return /^(`.*`|new \w+\(.*\)) (\|\||\?\?) |(\|\||\?\?) (null|undefined|''|""|\[\]|\{\})$|^(?!Number|parse|\+).* [*/] .* \?\? 0$/.test(
      marked,
    )
      ? MINOR
      : undefined;
  },
  'no-fallthrough': fallthrough,
  // Twice in one run of labels, both lead to the same code.
  'no-duplicate-case': ({ lines, start, marked }) =>
    new RegExp(`case ${escapeRegExp(marked)}:(\\s*case [^\\n:]+:)*\\s*case $`).test(
      lines.text.slice(Math.max(start - 5 * REACH, 0), start),
    )
      ? MINOR
      : undefined,
  // After a handler that only logs, no error is under way.
  'no-unsafe-finally': ({ lines, start }) =>
    /\bcatch\b[^{]*\{((?!\bthrow\b|\breturn\b)[\s\S])*\bfinally \{\s*$/.test(
      lines.text.slice(Math.max(start - 2 * REACH, 0), start),
    )
      ? MINOR
      : undefined,
  // oxlint still has the old limit of 20 digits. Since ES2018 it is 100.
  'number-arg-out-of-range': ({ marked }) =>
    /\.to(Fixed|Precision|Exponential)\(([1-9]\d|100)\)$/.test(marked) ? 'drop' : undefined,
  'no-debugger': (site) => replace(site, '', 'Remove it'),
  'no-empty': ({ left }) => (/\bcatch\b[^{}]*$/.test(left) ? undefined : 'drop'),
  // A fixed text is not an injection. `eval('require')` hides a call from a bundler.
  'no-eval': ({ right, isPasted, lines, start }) => {
    if (/^\)?\((['"])[^'"]*\1\)/.test(right)) return 'drop';
    // A program that drives a browser sends it its own scripts.
    if (!isPasted && /\.evaluate\(.*\s*$/.test(lines.text.slice(Math.max(start - REACH, 0), start))) return MINOR;
    // A page that runs the scripts of its own markup or settings does so on purpose.
    return !isPasted && /\.(html\(\)|innerHTML|textContent)|conf|option|setting/i.test(right) ? MINOR : undefined;
  },
  'no-explicit-any': (site) => replace(site, 'unknown', 'Use `unknown`'),
  'no-throw-literal': (site) =>
    /^['"`]/.test(site.marked) ? replace(site, `new Error(${site.marked})`, 'Throw an `Error`') : 'drop',
  'no-unsafe-optional-chaining': optionalChain,
  'no-unused-vars': ({ isPasted }) => (isPasted ? 'drop' : undefined),
  'no-var': (site) => (site.marked === 'var' ? replace(site, 'let', 'Use `let`') : undefined),
  'no-wrapper-object-types': (site) => replace(site, site.marked.toLowerCase(), 'Use the primitive type'),
  'prefer-const': (site) => (site.isPasted ? 'drop' : preferConst(site)),
  'rules-of-hooks': hookOrder,
};

export function judge(code: string, detection: Detection, place: Place): Detection[] {
  const { lines, start, end } = place;
  const verdict = JUDGEMENTS[code]?.({
    ...place,
    marked: lines.text.slice(start, end),
    left: lines.text.slice(Math.max(lines.start(detection.line), start - REACH), start),
    right: lines.text.slice(end, end + REACH).split('\n')[0] ?? '',
  });
  return verdict === 'drop' ? [] : [{ ...detection, ...verdict }];
}
