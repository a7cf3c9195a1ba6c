import { escapeRegExp } from 'es-toolkit';
import { compact, ruleId, sourceGlob } from '../../prose/draft.ts';
import type { Term } from '../../prose/terms.ts';
import type { Rule } from '../../rules/schema.ts';
import { isBuiltIn, isPackage } from './names.ts';
import { languagesOf, scopeKeys } from './place.ts';
import { examples, type Reading } from './reading.ts';
import { asComment, type Context, commentBan, importBan, inCode, patternRule, SCRIPTS, syntaxBan } from './syntax.ts';

const KEYWORDS = /^(import|require|super|this|self|Object\.prototype|(camel|Pascal)Case)$/;
const FILE_NAME =
  /\.(jsonc?|ya?ml|toml|mdx?|txt|lock|cfg|ini|[cm]?[jt]sx?|py|go|rs|sh|xml|css|html|com|org|io)$|^(postcss|tailwind|vite|next|jest|babel|webpack|eslint)\.config$|^\.env/i;
const NAME =
  /^(?<name>\.?[A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*)*)(?:\.\*)?(?<call>!?\((?<args>[^()]*)\)|!|<.*>|\[.*\])?$/;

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
  const open = text
    .replace(/\.\.\.|…/g, '$$$$$$')
    .replace(/^((?:throw new|raise) [\w.]+|new (?!Date\()[\w.]+)(\(\))?$/, '$1($$$$$$)');
  return open.endsWith(')') ? writtenBan(name, open, context) : undefined;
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

/** `session.run` is a method of some variable, and "`useId`, not `React.useId`" is about how one thing is spelled. */
function isAsWritten(name: string, { languages: [language = 'c'], reading }: Context): boolean {
  const [, head = '', rest] = /^(\w+)\.(.+)/.exec(name) ?? [];
  if (!rest || !['python', ...SCRIPTS].includes(language)) return false;
  const isModule =
    isBuiltIn(head, reading) || isPackage({ text: head, form: 'code' }, reading) || reading.layout.place(head);
  return (/^[a-z]/.test(head) && !isModule) || reading.demand.terms.some(({ text }) => text.replace('()', '') === rest);
}

function writtenBan(name: string, pattern: string, context: Context): Rule | undefined {
  const [first] = context.languages;
  const languages = first && SCRIPTS.includes(first) ? SCRIPTS : context.languages.slice(0, 1);
  const code = pattern.replaceAll('$$$', 'a');
  return patternRule(name, pattern, languages, context, inCode(code, first), asComment(code, first));
}

function nameBan(name: string, mark: '!' | '', context: Context): Rule | undefined {
  const { use, languages, reading } = context;
  // "`ID`, not `Id`" is about spelling.
  if (reading.demand.terms.some(({ text }) => text !== name && text.toLowerCase() === name.toLowerCase()))
    return undefined;
  const isOwn = !isBuiltIn(name, reading);
  // "`React.useId`, not `useId`" is about how it is imported.
  if (isOwn && reading.demand.terms.some(({ text }) => text.replace(/\(.*/, '').endsWith(`.${name}`))) return undefined;
  if (isAsWritten(name, context)) return writtenBan(name, name, context);
  if (reading.demand.verb.startsWith('instantiat')) {
    const call = `${languages[0] === 'python' ? '' : 'new '}${name.replace(/.*\./, '')}`;
    return writtenBan(name, `${call}($$$)`, context);
  }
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
