import type { Node } from '../../../core/syntax/tree.ts';
import { isA } from '../calls/questions.ts';
import { replace } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { calledName, receiver } from '../semantic/expressions.ts';
import { isClientInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { fieldsOf } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';
import { typeOf } from '../semantic/types.ts';

const DECORATORS = new Map([
  ['validator', 'field_validator'],
  ['root_validator', 'model_validator'],
]);
const METHODS = new Map([
  ['dict', 'model_dump'],
  ['json', 'model_dump_json'],
  ['parse_obj', 'model_validate'],
  ['parse_raw', 'model_validate_json'],
  ['from_orm', 'model_validate'],
  ['update_forward_refs', 'model_rebuild'],
]);
const MODEL = /^(pydantic\.(main\.)?BaseModel|pydantic_settings\.BaseSettings|sqlmodel\.SQLModel)$/;
const RENAMED_SETTING =
  /^(orm_mode|allow_population_by_field_name|schema_extra|anystr_\w+|allow_mutation|validate_all)$/;

function* oldDefinitions(file: PythonFile, scope: Scope): Generator<Hit> {
  for (const decorator of scope.decorators) {
    const name = decorator.field('function') ?? decorator;
    const [, old = ''] = /^pydantic\.(\w+)$/.exec(file.qualify(name)) ?? [];
    const current = DECORATORS.get(old);
    if (!current) continue;
    const isSimple = old === 'validator' && !decorator.text.includes('=') && scope.parameters.length === 2;
    const rewrite = isSimple
      ? replace(name, current, `Use \`${current}\``, `from pydantic import ${current}`)
      : undefined;
    yield { at: decorator, issue: `\`@${old}\` is Pydantic 1's, and is deprecated for \`@${current}\`.`, rewrite };
  }
  if (scope.name !== 'Config' || !scope.parent?.isClass) return;
  const renamed = fieldsOf(scope).find(({ name }) => RENAMED_SETTING.test(name));
  yield {
    at: scope.heading,
    issue: renamed
      ? `Pydantic 2 ignores \`${renamed.name}\` in \`class Config\`.`
      : '`class Config` is deprecated for `model_config`.',
    severity: renamed ? undefined : 'nice-to-have',
    when: isA(file.qualify(scope.parent.node, scope.parent.name), MODEL),
  };
}

/** Whether the call shows by itself that its object is a model: by a name that only Pydantic has, or on a request body. */
function isTelling(file: PythonFile, method: string, owner: Node): boolean {
  if (method === 'dict') return owner.is('identifier') && isClientInput(file, file.lookUp(owner)[0]);
  return method === 'parse_obj' || method === 'from_orm';
}

export const pydanticV1Api: Rule = {
  name: 'pydantic-v1-api',
  *check(file) {
    // Code that supports both versions, or has chosen the old one, knows what it does.
    if (/pydantic\.v1|PYDANTIC_V\d/.test(file.text)) return;
    const mayDefine = file.mayHold(/\b(root_)?validator\b|\bclass\s+Config\b/);
    for (const scope of mayDefine ? file.scopes : []) yield* oldDefinitions(file, scope);
    for (const call of file.methodCalls(...METHODS.keys())) {
      const [old, owner, callee] = [calledName(call), receiver(call), call.field('function')];
      if (!owner || !callee || file.scopeOf(call).node.text.includes('hasattr(')) continue;
      const name = { start: callee.end - old.length, end: callee.end };
      const current = METHODS.get(old) ?? old;
      yield {
        at: name,
        issue: `\`.${old}()\` is Pydantic 1's, and is deprecated for \`.${current}()\`.`,
        rewrite: replace(name, current, `Use \`${current}\``),
        when: isA(
          file.definitionOf(owner) ? file.qualify(owner) : typeOf(file, owner),
          MODEL,
          isTelling(file, old, owner),
        ),
      };
    }
  },
};
