import { escapeRegExp } from 'es-toolkit';
import type { Language } from '../../../languages/index.ts';
import { compact, ruleId } from '../../prose/draft.ts';
import type { Term } from '../../prose/terms.ts';
import type { Rule } from '../../rules/schema.ts';
import { examples, type Reading } from './reading.ts';

export const SCRIPTS: Language[] = ['javascript', 'typescript'];

/** A statement in each language that holds `code`. */
export function inCode(code: string, language: Language | undefined): string {
  const places: Partial<Record<Language, string>> = {
    go: `package p\nfunc f() { ${code} }`,
    rust: `fn f() { ${code}; }`,
    java: `class A { void f() { ${code}; } }`,
    c: `void f(void) { ${code}; }`,
  };
  return (language && places[language]) || code;
}

export const asComment = (text: string, language: Language | undefined): string =>
  `${language === 'go' ? 'package p\n' : ''}${language === 'python' ? '#' : '//'} ${text}`;

export interface Context {
  /** The entry of the list that the term stands in, with its words. */
  item: string;
  /** What the sentence asks for instead. */
  use: string;
  languages: Language[];
  reading: Reading;
}

export function patternRule(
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
export function commentBan({ text }: Term, context: Context): Rule | undefined {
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
export function syntaxBan({ text, form }: Term, context: Context): Rule | undefined {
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

/** `import { a } from 'b'` and `from b import a`, where the same name may be had in another way. */
export function importBan({ text }: Term, context: Context): Rule | undefined {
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
