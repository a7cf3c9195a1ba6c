import type { Refinement } from '../rule.ts';
import { handlersOf } from '../semantic/fastapi.ts';
import { contains } from '../semantic/node.ts';

const MUTATORS = 'append|extend|insert|add|update|setdefault|pop|popitem|remove|discard|clear|sort|reverse|appendleft';

/** A shared default does harm only if it is changed, kept or handed back. */
export const mutableDefault: Refinement = {
  codes: ['B006'],
  judge(file, at) {
    const scope = file.enclosing(at);
    // FastAPI copies a default for each request.
    if (handlersOf(file).has(scope)) return 'drop';
    const name = scope.parameters.find(({ node }) => contains(node, at))?.name;
    // A leading underscore or the word itself marks a cache that is meant to be shared.
    if (!name || /^_|^(cache|memo)$/.test(name)) return 'nice-to-have';
    // In a nested function, a filled default is the old way to keep state between calls.
    if (scope.parent?.isFunction && at.end - at.start > '[]'.length) return 'nice-to-have';
    const changes = `(?<![\\w.])${name}(\\.(${MUTATORS})\\(|\\[.*\\](\\.(${MUTATORS})\\(| [-+]?= )| [+|]= )|del ${name}\\[`;
    const escapes = `(return|\\.\\w+(: .*)? =) ${name}$`;
    return new RegExp(`${changes}|${escapes}`, 'm').test(scope.body.text) ? 'keep' : 'nice-to-have';
  },
};
