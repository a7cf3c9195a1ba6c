import type { SgNode } from '@ast-grep/napi';
import { importLanguageOf, LANGUAGES, syntaxOf } from '../../../languages/index.ts';
import { memberUsesOf, type Symbols, type Use, usesOf } from '../../../languages/symbols.ts';
import type { SearchedFile } from '../content/searched-file.ts';
import { listFault, optionalLanguageFault } from '../faults.ts';
import { splitNegated } from '../globs.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { anyOf, insteadOf } from '../wording.ts';

/** `std::env::var`, `panic!`, `eval()`, `console.*` and `node:fs.readFile`, all with plain dots. */
const usualName = (name: string): string =>
  name
    .trim()
    .replace(/^node:|(\.\*|!|\(\))+$/g, '')
    .replaceAll('::', '.');
const covers = (name: string, used: string): boolean => used === name || used.startsWith(`${name}.`);
const lastPart = (name: string): string => name.replace(/.*\./, '');

function isUseOf(name: string, { written, resolved, isImported }: Use, symbols: Symbols): boolean {
  if (covers(name, resolved)) return true;
  if (!isImported) return false;
  // `React.FC` is also what `import { FC } from 'react'` gives.
  if (
    name.includes('.') &&
    covers(
      name.replace(/^\w+/, (head) => head.toLowerCase()),
      resolved,
    )
  )
    return true;
  // `React.FC`, `datetime.utcnow` and `useEffect` are named as they are written after their import.
  const isBuiltIn = !name.includes('.') && symbols.isBuiltIn?.(name);
  return !isBuiltIn && (covers(name, written) || `${resolved}.`.replaceAll('/', '.').includes(`.${name}.`));
}

/** A parameter or a local of the same name is something else. So is a function of the file, for a name without dots. */
function isShadowed({ node, written, isImported }: Use, file: SearchedFile, symbols: Symbols): boolean {
  const [head = ''] = written.split('.');
  const { parameter, variable, function: own } = symbols.declarations;
  const any = [parameter, !isImported && variable, !isImported && head === written && own].filter((each) => !!each);
  const functions = syntaxOf(file.parsed.language)?.kinds.functions ?? [];
  const homeOf = (name: SgNode): SgNode | undefined =>
    name.ancestors().find((each) => functions.includes(String(each.kind())) && each.field('name')?.id() !== name.id());
  return file
    .tree()
    .findAll({ rule: { any, regex: `^${head.replace(/\W/g, '\\$&')}$` } })
    .some((name) => {
      const home = homeOf(name);
      return home ? node.ancestors().some((each) => each.id() === home.id()) : head === written;
    });
}

function forbiddenUses(names: string[], allowed: string[], file: SearchedFile, symbols: Symbols): [SgNode, string][] {
  const isNear = (alias: string): boolean =>
    names.some((name) => covers(alias, name) || covers(name, alias) || name.split('.').includes(lastPart(alias)));
  return usesOf(file.tree(), symbols, names, isNear).flatMap((use): [SgNode, string][] => {
    const name = names.find((each) => isUseOf(each, use, symbols));
    const isExempt = !name || allowed.some((each) => isUseOf(each, use, symbols)) || isShadowed(use, file, symbols);
    return isExempt ? [] : [[use.node, name]];
  });
}

export const forbidApi: Kind<Texts> = {
  value: texts.describe('Qualified names that must not be used, such as os.path. ".name" is a member of any object.'),
  options: ['use', 'language'],
  describe: (value, rule, place) => `Code in ${place} must not use ${anyOf(value)}${insteadOf(rule)}`,
  fault(value, rule) {
    const odd = splitNegated(value)
      .flat()
      .find((name) => !/^(\.[\w$]+|[\w$@][\w$@./-]*)$/.test(usualName(name)));
    const suggestion = 'Write a name such as os.path, or use forbid-pattern for a piece of code.';
    return odd
      ? { problem: `"${odd}" is no qualified name.`, suggestion }
      : (listFault('forbid-api', value) ?? optionalLanguageFault(rule));
  },
  concerns: (_value, path) => LANGUAGES[importLanguageOf(path) ?? 'cpp'].symbols !== undefined,
  readsCode: () => true,
  reads: () => 'tree',
  async search(value, rule, file) {
    const [all = [], allowed = []] = splitNegated(value).map((list) => list.map(usualName));
    // However a name is imported, the file spells its last part somewhere.
    const present = all.filter((name) => file.lines.text.includes(lastPart(name)));
    const symbols = present.length > 0 ? await file.symbols() : undefined;
    if (!symbols) return [];
    const [members, names] = [
      present.filter((name) => name.startsWith('.')),
      present.filter((name) => !name.startsWith('.')),
    ];
    const found = [
      ...(names.length > 0 ? forbiddenUses(names, allowed, file, symbols) : []),
      ...members.flatMap((name) =>
        memberUsesOf(file.tree(), symbols, [name.slice(1).replace('$', '\\$')]).map((node) => [node, name] as const),
      ),
    ];
    return found.map(([node, name]) => ({
      ...file.rangeOf(node),
      issue: `Uses the forbidden ${name}${insteadOf(rule)}.`,
    }));
  },
};
