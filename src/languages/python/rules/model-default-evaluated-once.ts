import { contains, type Node } from '../../../core/syntax/tree.ts';
import { quote, replace } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { allArguments, calledName } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { hasDecorator } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';

const CHANGING = [
  ...['now', 'utcnow', 'today'].map((name) => `datetime.datetime.${name}`),
  ...['token_hex', 'token_urlsafe', 'token_bytes'].map((name) => `secrets.${name}`),
  ...[
    'datetime.date.today',
    'time.time',
    'uuid.uuid1',
    'uuid.uuid4',
    'uuid.uuid7',
    'django.utils.timezone.now',
    'bson.ObjectId',
  ],
];
const DEFAULT_KEYWORD = /^(default|default_factory|onupdate)$/;
const COLUMN = /^(Column|mapped_column|\w+Field)$/;

/** The part of a field's declaration that is its default, if the call is in it. */
function defaultHolding(call: Node, value: Node): Node | undefined {
  if (!/^(Field|field|Column|mapped_column|\w+Field)$/.test(calledName(value))) return value;
  const holder = allArguments(value).find((given) => contains(given, call));
  if (!holder?.is('keyword_argument')) return holder;
  return DEFAULT_KEYWORD.test(holder.field('name')?.text ?? '') ? holder : undefined;
}

function useFactory(file: PythonFile, model: Scope, value: Node, holder: Node): Rewrite {
  const factory = `lambda: ${(holder.is('keyword_argument') ? holder.field('value') : holder)?.text}`;
  const description = 'Compute it for each instance';
  if (COLUMN.test(calledName(value))) return replace(holder.field('value') ?? holder, factory, description);
  if (holder !== value) return replace(holder, `default_factory=${factory}`, description);
  return hasDecorator(file, model, /^dataclass$/)
    ? replace(value, `field(default_factory=${factory})`, description, 'from dataclasses import field')
    : replace(value, `Field(default_factory=${factory})`, description, 'from pydantic import Field');
}

function fieldHit(file: PythonFile, model: Scope, call: Node): Hit | undefined {
  const assignment = call.closest('assignment');
  const [name, value, annotation] = ['left', 'right', 'type'].map((field) => assignment?.field(field));
  if (!name || !value || !contains(value, call) || /^[A-Z_]/.test(name.text)) return undefined;
  const isModel = model.bases.length > 0 || model.decorators.length > 0;
  const isField = annotation ? !/ClassVar|Final/.test(annotation.text) : COLUMN.test(calledName(value));
  // Settings are made once, so a value for the whole process is what they mean.
  const holder = isModel && isField && !/Settings$/.test(model.bases[0]?.text ?? '') && defaultHolding(call, value);
  if (!holder) return undefined;
  const issue = `${quote(call)} runs once, at import, so every \`${model.name}\` gets the same \`${name.text}\`.`;
  return { at: call, issue, rewrite: useFactory(file, model, value, holder) };
}

/** Calls that give another value each time, directly or through a one-line helper of this file. */
function changingCalls(file: PythonFile): Node[] {
  const direct = file.callsTo(...CHANGING);
  const helpers = new Set(
    direct
      .map((call) => file.enclosing(call))
      .filter(({ isFunction, body }) => isFunction && body.text.startsWith('return ')),
  );
  const indirect = file.callsNamed(...[...helpers].map(({ name }) => name)).filter((call) => {
    const helper = file.definitionOf(call.field('function'));
    return helper && helpers.has(helper);
  });
  return [...direct, ...indirect];
}

export const modelDefaultEvaluatedOnce: Rule = {
  name: 'model-default-evaluated-once',
  *check(file) {
    for (const call of changingCalls(file)) {
      const scope = file.enclosing(call);
      const hit = scope.isClass ? fieldHit(file, scope, call) : undefined;
      if (hit) yield hit;
      const parameter = scope.isFunction && scope.parameters.find(({ value }) => value && contains(value, call));
      if (!parameter || /example/.test(parameter.node.text)) continue;
      yield {
        at: call,
        issue: `${quote(call)} runs once, when \`${scope.name}\` is defined, so every call gets the same \`${parameter.name}\`.`,
        advice: `Default \`${parameter.name}\` to \`None\`, and compute the value inside the function.`,
      };
    }
  },
};
