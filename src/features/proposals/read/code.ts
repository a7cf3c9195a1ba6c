import { escapeRegExp } from 'es-toolkit';
import type { Language } from '../../../languages/index.ts';
import { compact, ruleId, sourceGlob } from '../../prose/draft.ts';
import type { Term } from '../../prose/terms.ts';
import type { Rule } from '../../rules/schema.ts';
import { isBuiltIn } from './names.ts';
import { languagesOf, scopeKeys } from './place.ts';
import { examples, type Reading } from './reading.ts';

const SCRIPTS: Language[] = ['javascript', 'typescript'];
const KEYWORDS = /^(import|require|super|this|self|Object\.prototype|(camel|Pascal)Case)$/;
const FILE_NAME =
  /\.(jsonc?|ya?ml|toml|mdx?|txt|lock|cfg|ini|[cm]?[jt]sx?|py|go|rs|sh|xml|css|html|com|org|io)$|^(postcss|tailwind|vite|next|jest|babel|webpack|eslint)\.config$|^\.env/i;
const NAME =
  /^(?<name>\.?[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*)(?:\.\*)?(?<call>!?\((?<args>[^()]*)\)|!|<.*>|\[.*\])?$/;

/** A statement in each language that holds `code`. */
function inCode(code: string, language: Language | undefined): string {
  const places: Partial<Record<Language, string>> = {
    go: `package p\nfunc f() { ${code} }`,
    rust: `fn f() { ${code}; }`,
    java: `class A { void f() { ${code}; } }`,
    c: `void f(void) { ${code}; }`,
  };
  return (language && places[language]) || code;
}

const asComment = (text: string, language: Language | undefined): string =>
  `${language === 'go' ? 'package p\n' : ''}${language === 'python' ? '#' : '//'} ${text}`;

interface Context {
  /** The entry of the list that the term stands in, with its words. */
  item: string;
  /** What the sentence asks for instead. */
  use: string;
  languages: Language[];
  reading: Reading;
}

function patternRule(
  name: string,
  pattern: Rule['for'],
  wanted: Language[],
  { languages }: Context,
  bad: string,
  good: string,
): Rule | undefined {
  const language = wanted.filter(
    (each) => languages.includes(each) || (SCRIPTS.includes(each) && SCRIPTS.some((one) => languages.includes(one))),
  );
  return language.length > 0
    ? { id: ruleId('no', name), language: compact(language), 'forbid-pattern': pattern, ...examples(bad, good) }
    : undefined;
}

/** `# type: ignore`, `@ts-ignore`, `eslint-disable`. */
function commentBan({ text }: Term, context: Context): Rule | undefined {
  const [, mark, words = ''] = /^(#(?!\[)|\/\/|\/\*)? *(.*?)(?: *\*\/)?$/.exec(text) ?? [];
  const isDirective = /^(@ts-[\w-]+|(es|ox)lint-disable[\w-]*|biome-ignore|noqa|type: ?ignore|nolint|pragma: .*)/.test(
    words,
  );
  if (!isDirective && !(mark && /^\w/.test(words) && text.includes(' '))) return undefined;
  const isPython = mark === '#' || /^(noqa|type:|pragma)/.test(words);
  const pattern = { kind: 'comment', regex: escapeRegExp(words).replace(/ /g, ' *') };
  const [bad, good] = [`${isPython ? '#' : '//'} ${words}`, `text = '${words}'`];
  return patternRule(
    words,
    pattern,
    isPython ? ['python'] : /^nolint/.test(words) ? ['go'] : SCRIPTS,
    context,
    bad,
    good,
  );
}

/** `<button>`, `'use client'`, `#[allow()]`, and an argument such as `response_model=`. */
function syntaxBan({ text, form }: Term, context: Context): Rule | undefined {
  const tag = /^<([A-Za-z][A-Za-z\d.]*)(?: [^<>]*|\/)?>$/.exec(text)?.[1];
  if (tag) {
    const inside = { any: [{ kind: 'jsx_opening_element' }, { kind: 'jsx_self_closing_element' }], field: 'name' };
    return patternRule(
      `${tag} element`,
      { kind: 'identifier', regex: `^${tag}$`, inside },
      SCRIPTS,
      context,
      `const a = <${tag} />;`,
      `const a = '<${tag}>';`,
    );
  }
  const directive = /^["']?(use (?:client|server|strict))["']?;?$/.exec(text)?.[1];
  if (directive)
    return patternRule(
      directive,
      { kind: 'expression_statement', regex: `^.${directive}.;?$` },
      SCRIPTS,
      context,
      `'${directive}';`,
      `// ${directive}`,
    );
  const attribute = /^#?\[(\w+)(?:\(([\w:]*|\.\.\.)\))?\]$/.exec(text);
  if (attribute) {
    const [, name = '', inner = ''] = attribute;
    const regex = `^${name}\\b${/\w/.test(inner) ? `.*${inner}` : ''}`;
    return patternRule(
      name,
      { kind: 'attribute', regex },
      ['rust'],
      context,
      `#[${name}(${inner.replace('...', '')})]\nfn f() {}`,
      `// ${text}`,
    );
  }
  const [, keyword, value] = /^([a-z_]+)(?:=(\w*))?$/.exec(text) ?? [];
  const isArgument = value !== undefined || /⟧ (parameter|argument|kwarg|keyword argument|field)s?$/.test(context.item);
  if (!keyword || !isArgument || form !== 'code') return undefined;
  const regex = `^${keyword} *=${value ? ` *${value}$` : ''}`;
  return patternRule(
    keyword,
    { kind: 'keyword_argument', regex },
    ['python'],
    context,
    `f(${keyword}=${value || 1})`,
    'f()',
  );
}

/** Whether a word is a name from code, and no file, setting or plain word. */
function isApi(name: string, isCall: boolean, { reading, use }: Context): boolean {
  if (isCall) return true;
  if (/[.:]/.test(name)) return !FILE_NAME.test(name);
  const isCompound = /[a-z][A-Z]|^[A-Z]+[a-z]+[A-Z]|^[A-Z]{2,}[a-z]/.test(name);
  return (
    isBuiltIn(name, reading) ||
    isCompound ||
    (/^[A-Z][a-z]/.test(name) && /^[A-Z]/.test(use) && reading.demand.isContrast === true)
  );
}

/** `String.substr` and `Array#at` are members of a value, and `process.env.FOO` stands for any variable. */
function plainName(text: string): string {
  const code = text.replace(/^(await |new |raise |throw )+|^@(?=\w)|;$|\.(FOO|BAR|X+|NAME|VAR|KEY)\b/g, '');
  const [, owner = '', member = ''] = /^(String|Array|Promise)\.(\w+)/.exec(code) ?? [];
  const isMember = !(member in ({ String, Array, Promise }[owner] ?? { [member]: true }));
  return code
    .replace(isMember ? /^\w+/ : /^[A-Z]\w+(\.prototype(?=\.)|(?=#))/, '')
    .replace(/^#/, code.startsWith('#') ? '#' : '.');
}

/** A call as it is written, where its arguments or its `new` are what is wrong. */
function callBan(text: string, name: string, context: Context): Rule | undefined {
  const [first] = context.languages;
  const open = text
    .replace(/\.\.\.|…/g, '$$$$$$')
    .replace(/^((?:throw new|raise) [\w.]+|new (?!Date\()[\w.]+)(\(\))?$/, '$1($$$$$$)');
  const languages = first && SCRIPTS.includes(first) ? SCRIPTS : context.languages.slice(0, 1);
  return open.endsWith(')')
    ? patternRule(name, open, languages, context, inCode(open.replaceAll('$$$', 'a'), first), asComment(text, first))
    : undefined;
}

/** A call that is wrong with one text as its argument, as `wait("idle")`, whatever its quotes and its receiver. */
function literalBan(name: string, args: string, context: Context): Rule | undefined {
  const literal = /^(['"])([\w:./-]{3,})\1$/.exec(args)?.[2];
  const callee = name.replace(/.*\./, '');
  if (!literal || /^(foo|bar|name|key|path|message|text|\.+)$/i.test(literal) || context.use.includes(`${callee}(`))
    return undefined;
  const isPython = context.languages[0] === 'python';
  const regex = `^[\\w.$]*\\b${callee}\\(\\s*.${escapeRegExp(literal)}['"]`;
  const call = `${name.startsWith('.') ? 'value' : ''}${name}`;
  const pattern = { kind: isPython ? 'call' : 'call_expression', regex };
  return patternRule(
    `${callee} ${literal}`,
    pattern,
    isPython ? ['python'] : SCRIPTS,
    context,
    `${call}(${args})`,
    `${call}(a)`,
  );
}

/** `import { a } from 'b'` and `from b import a`, where the same name may be had in another way. */
function importBan({ text }: Term, context: Context): Rule | undefined {
  const script =
    /^import (?:\{ ?(?<name>\w+) ?\}|(?<whole>\w+)|(?<star>\* as) \w+) from ['"](?<module>[^'"]+)['"];?$/.exec(text);
  const python = /^from (?<module>[\w.]+) import (?<name>\w+)$|^import (?<plain>[\w.]+)$/.exec(text);
  const { module = '', name, star, plain } = (script ?? python)?.groups ?? {};
  if (!(module || plain) || /^(\.|foo|bar|x$|module$|package$)/.test(module)) return undefined;
  const from = escapeRegExp(module);
  const shape = name ? `\\{[^}]*\\b${name}\\b` : `^import ${star ? '\\*' : '\\w+(,| from)'}`;
  const pattern = script
    ? { kind: 'import_statement', regex: `(?s)${shape}.*['"]${from}['"]` }
    : plain
      ? { kind: 'import_statement', regex: `^import ${escapeRegExp(plain)}$` }
      : { kind: 'import_from_statement', regex: `(?s)^from ${from} import .*\\b${name}\\b` };
  const comment = asComment(text, script ? 'javascript' : 'python');
  return patternRule(
    `import ${name ?? ''} ${plain ?? module}`,
    pattern,
    script ? SCRIPTS : ['python'],
    context,
    text,
    comment,
  );
}

function apiBan({ text, form }: Term, context: Context): Rule | undefined {
  const { use, item } = context;
  const { name, call = '', args = '' } = NAME.exec(plainName(text))?.groups ?? {};
  const isDecorator =
    text.startsWith('@') && (use.startsWith('@') || /decorator|annotation/.test(item) || /[._(A-Z]/.test(text));
  const isCall = /^[(!]/.test(call) || isDecorator || /^(new|raise|throw) /.test(text);
  if (
    !name ||
    form === 'quoted' ||
    (form === 'name' && !call) ||
    KEYWORDS.test(name) ||
    call.startsWith('[') ||
    !isApi(name, isCall, context)
  )
    return undefined;
  // "`datetime.now(UTC)` instead of `datetime.now()`" is about the arguments.
  const keepsName = new RegExp(`(?<![\\w.])${escapeRegExp(name)}(?![\\w.])`).test(use);
  if (/['"]/.test(args)) return literalBan(name, args, context);
  if (keepsName || /^(throw |new |raise (Exception|ValueError))/.test(text) || args.includes('='))
    return callBan(text, name, context);
  return nameBan(name, call.startsWith('!') ? '!' : '', context);
}

function nameBan(name: string, mark: '!' | '', { use, languages, reading }: Context): Rule | undefined {
  // "`ID`, not `Id`" is about spelling.
  if (reading.demand.terms.some(({ text }) => text !== name && text.toLowerCase() === name.toLowerCase()))
    return undefined;
  const isOwn = !isBuiltIn(name, reading);
  // "`React.useId`, not `useId`" is about how it is imported.
  if (isOwn && reading.demand.terms.some(({ text }) => text.replace(/\(.*/, '').endsWith(`.${name}`))) return undefined;
  // A document leaves out the receiver of a method, as in `getByText`.
  const mayBeMember = isOwn && !mark && /^[a-z]+([A-Z]\w*|(_[a-z]+)+)$/.test(name);
  const used = `${name.startsWith('.') ? 'value' : ''}${name}${mark}()`;
  return {
    id: ruleId('no', name),
    'forbid-api': mayBeMember ? [name, `.${name}`] : name,
    ...(use && { use }),
    ...(reading.place.languages && { language: compact(languages) }),
    ...examples(inCode(used, languages[0]), asComment(used, languages[0])),
  };
}

/** A type or a statement as it is written, such as `Box<dyn …>`. Nothing after a quote or a comment mark counts. */
function fragmentBan({ text, form }: Term, { languages, reading }: Context): Rule | undefined {
  const start = text.replace(/ ?(\.\.\.|…)[>\])]*$/, '');
  const isCode =
    /^[a-z]+\[\w+\]\w|^\w+<\w+ |^\w+<dyn$|^\w+ := \w+$/i.test(start) && !/["'`#/]|\b(T|foo|Foo|X)\b/.test(start);
  const files = sourceGlob(reading.layout, undefined, languages);
  if (form !== 'code' || !isCode || !files || reading.demand.isContrast) return undefined;
  const regex = `^[^"'\`#/\\n]*\\b${escapeRegExp(start)}`;
  return {
    id: ruleId('no', start),
    ...scopeKeys(
      { in: [files], except: reading.place.except },
      { ...reading.source, scope: reading.place.in ?? reading.source.scope },
    ),
    'forbid-text': regex,
    ...examples(start, `// ${start}`),
  };
}

/** The rule that forbids a piece of code, by what it looks like. It matches code, and never a mention of it. */
export function codeBan(term: Term, item: string, use: string, reading: Reading): Rule | undefined {
  const main = languagesOf(reading.place, reading);
  const context = {
    item,
    use,
    reading,
    languages: [...new Set([...main, ...languagesOf(reading.place, reading, true)])],
  };
  return context.languages.length === 0
    ? undefined
    : (commentBan(term, context) ??
        importBan(term, context) ??
        syntaxBan(term, context) ??
        apiBan(term, context) ??
        fragmentBan(term, context));
}
