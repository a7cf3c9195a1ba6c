import type { Node } from '../../../core/syntax/tree.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { argument, positional } from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { isFromCaller, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';

const PICKLES = ['pickle', 'cPickle', 'dill', 'cloudpickle'].flatMap((module) => [`${module}.load`, `${module}.loads`]);
const LOADERS = [...PICKLES, 'marshal.loads', 'jsonpickle.decode', 'joblib.load', 'pandas.read_pickle'];
const YAML = ['yaml.unsafe_load', 'yaml.unsafe_load_all', 'yaml.load_all'];
const FROM_OUTSIDE =
  /upload|request|body|payload|cookie|message|untrusted|blob|b64decode|urlopen|\.recv\(|\.content\b|\b(requests|httpx)\./i;

function isFromOutside(file: PythonFile, call: Node, data: Node): boolean {
  const origins = originsOf(file, data).filter((origin) => !isChecked(file, origin, call));
  const scope = file.scopeOf(call);
  // A cache or a queue reads back what the same module wrote.
  const readsOwn = !file.isPasted && /\b(pickle|dill)\.dumps?\(/.test(file.text);
  const isPublic = !readsOwn && scope.isFunction && !/^(_|loads$)/.test(scope.name);
  return origins.some((origin) => {
    if (isClientInput(file, origin.binding)) return true;
    // Bytes that any caller of the module may hand in are as good as foreign.
    if (isFromCaller(origin) && (isPublic || !origin.binding) && /(pickle|dill)\.loads$/i.test(file.callee(call)))
      return true;
    return !readsOwn && FROM_OUTSIDE.test(`${scope.name} ${origin.node.text} ${file.valueOf(data).text}`);
  });
}

/** Ruff reports `yaml.load`. It also reports every unpickling, even of a program's own cache, so that is judged here. */
export const unsafeDeserialization: Rule = {
  name: 'unsafe-deserialization',
  *check(file) {
    for (const call of file.callsTo(...YAML)) {
      if (/Safe|Base/.test(argument(call, 'Loader', 1)?.text ?? '')) continue;
      yield { at: call, issue: `${quote(call.field('function'))} builds any Python object that the document names.` };
    }
    for (const call of file.callsTo(...LOADERS)) {
      const [data] = positional(call);
      if (!data || /\bdumps\(/.test(file.valueOf(data).text) || !isFromOutside(file, call, data)) continue;
      yield { at: call, issue: `${quote(call.field('function'))} runs code chosen by whoever wrote ${quote(data)}.` };
    }
  },
};
