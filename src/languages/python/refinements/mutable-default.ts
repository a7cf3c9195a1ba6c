import { contains } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { handlersOf } from '../semantic/fastapi.ts';

const MUTATORS = 'append|extend|insert|add|update|setdefault|pop|popitem|remove|discard|clear|sort|reverse|appendleft';

/** A shared default does harm only if it is changed, kept or handed back. */
export const mutableDefault: Refinement = {
  codes: ['B006'],
  judge(file, at) {
    const scope = file.enclosing(at);
    // FastAPI copies a default for each request.
    if (handlersOf(file).has(scope)) return 'drop';
    const name = scope.parameters.find(({ node }) => contains(node, at))?.name;
    // A leading underscore marks a cache that is meant to be shared.
    if (!name || name.startsWith('_')) return 'nice-to-have';
    // A nested function gets a new default with each call of the outer one, which is an old way to keep state.
    const isMemo = /^(cache|memo)$/.test(name) && new RegExp(`in ${name}\\b|${name}\\.get\\(`).test(scope.body.text);
    if (scope.parent?.isFunction || isMemo) return 'nice-to-have';
    // Once the name has a new value, changes no longer reach the default.
    const copy = scope.bindings
      .get(name)
      ?.find(({ kind, node }) => kind === 'assignment' && node.parent?.parent === scope.body);
    const isCopied = copy !== undefined && !copy.value?.is('boolean_operator', 'conditional_expression');
    const text = file.text.slice(scope.body.start, isCopied ? copy.start : scope.body.end);
    const changesOf = (variable: string): string =>
      `(?<![\\w.])${variable}(\\.(${MUTATORS})\\(|\\[.*\\](\\.(${MUTATORS})\\(| [-+]?= )| [+|]= )`;
    // One that an object keeps is shared too, which shows once the object changes it.
    const field = new RegExp(`(self\\.\\w+)(: .*)? = ${name}$`, 'm').exec(text)?.[1];
    if (field && (file.isPasted || new RegExp(changesOf(field)).test(scope.owner?.node.text ?? ''))) return 'keep';
    const escapes = `return ${name}$|return [A-Z]\\w*\\(.*\\b\\w+=${name}[,)]`;
    return new RegExp(`${changesOf(name)}|${escapes}`, 'm').test(text) ? 'keep' : 'nice-to-have';
  },
};
