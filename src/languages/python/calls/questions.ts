import { snakeCase } from '../../../core/strings.ts';
import { lastName } from '../semantic/expressions.ts';
import { type Definition, type Resolve, reach, type Signature, type Sink, type Step } from './definition.ts';

/** What a rule needs to know of a name that may be defined in another file. `guess` counts if it cannot be found. */
export type Question =
  | { ask: 'isA'; reference: string; pattern: string; guess: boolean }
  | { ask: 'isCoroutineFunction'; reference: string }
  | { ask: 'givesNoCallable'; reference: string; guess: boolean }
  | { ask: 'secretField'; references: string[]; excluded: string[] }
  | { ask: 'noneTakes'; references: string[]; parameter: string; guess: boolean }
  | { ask: 'blocks' | 'alwaysBlocks' | 'queries'; reference: string }
  | { ask: 'passes'; reference: string; argument: string | number }
  | { ask: 'givesNone'; reference: string; how: Definition['givesNone'] }
  | { ask: 'sinks'; reference: string; kind: Sink['kind']; argument: string | number }
  | { ask: 'misfits'; reference: string; positions: number; keywords: string[] };

/** Stands for the parameters of a dependency that reads `request.path_params` itself. */
export const ANY_PARAMETER = '*';

/** A string is a yes, and takes the place of `{}` in the finding's text. */
export type Answer = boolean | string;

/** Names that are certainly not the project's own, so that no question waits for them. */
const LIBRARY =
  /^(\w*$|(asyncio|os|sys|re|json|time|logging|typing|datetime|uuid|collections|pathlib|warnings|fastapi|starlette|pydantic|sqlalchemy|sqlmodel|httpx|requests|aiohttp|alembic|django|flask|rest_framework|pytest|unittest|functools|itertools|math|random|shutil|subprocess|urllib|base64|hashlib|numpy|pandas|click|str|dict|list|set)\.)/;
const SECRET_FIELD =
  /^(?!masked|temporary|initial|generated)(\w+_)?(password|passwd|pwd|pw)(_?hash|_digest|_salt|_hashed)?$/;
/** Libraries and everyday dependencies that do not take an application's path parameters. */
const TAKES_NO_PATH =
  /^(fastapi|starlette|pydantic|sqlalchemy|sqlmodel|typing|uuid|datetime|decimal|enum|httpx|collections)\.|^\w+$|(db|database|session|settings|config|conn|connection|client|redis|cache|current_?(active_?)?user|login|auth|token|api_?key|service|repo|repository)(_?dep)?$/i;

const lineage = (resolve: Resolve, reference: string): Step[] => reach(resolve, [reference], ({ types }) => types);

function secretField(resolve: Resolve, references: string[], excluded: string[]): Answer {
  const nestedTypes = ({ types, fields = [] }: Definition): string[] => [
    ...types,
    ...fields.flatMap(([name, inner]) => (excluded.includes(name) ? [] : inner)),
  ];
  // A subclass comes before its bases, so it can hide a field that it declares again.
  const hidden = new Set(excluded);
  for (const { reference, found } of reach(resolve, references, nestedTypes)) {
    for (const [name, types] of found?.definition.fields ?? []) {
      if (!SECRET_FIELD.test(snakeCase(name)) || hidden.has(name)) continue;
      if (types.some((type) => type === 'str' || type === 'bytes'))
        return `${lastName(reference).split('@')[0]}.${name}`;
      hidden.add(name);
    }
  }
  return false;
}

function noneTakes(resolve: Resolve, references: string[], parameter: string, guess: boolean): boolean {
  const steps = reach(resolve, references, ({ kind, types, dependencies }) => [
    ...(dependencies ?? types),
    ...(kind === 'class' ? types : []),
  ]);
  if (
    steps.some(({ found }) =>
      found?.definition.parameters?.some((name) => name === parameter || name === ANY_PARAMETER),
    )
  )
    return false;
  // A factory's parameters are not those of the dependency that it makes.
  const isOpaque = ({ reference, found }: Step): boolean =>
    found ? found.definition.gives === 'callable' : !TAKES_NO_PATH.test(reference);
  return guess || !steps.some(isOpaque);
}

function givesNoCallable(resolve: Resolve, reference: string, guess: boolean): boolean {
  const definition = resolve(reference)?.definition;
  if (!definition) return guess;
  if (definition.kind === 'function' && definition.gives) return definition.gives !== 'callable';
  const steps = lineage(resolve, reference);
  const classes = steps.filter(({ found }) => found?.definition.kind === 'class');
  const isCallable = ({ reference: name, found }: Step): boolean =>
    found ? found.definition.members?.some(([member]) => member === '__call__') === true : !/^pydantic/.test(name);
  return classes.length > 0 && !steps.some(isCallable);
}

/** The chain of calls from a function to the first one that has the effect. */
function pathTo(resolve: Resolve, reference: string, effects: ('blocks' | 'queries')[], isSure = false): Answer {
  const counts = (name: string | undefined, definition?: Definition): boolean =>
    name !== undefined && !(isSure && definition?.sometimes?.includes(name));
  const next = (definition: Definition): string[] => definition.calls?.filter((name) => counts(name, definition)) ?? [];
  for (const step of reach(resolve, [reference], next)) {
    const definition = step.found?.definition;
    const effect = effects.map((name) => definition?.[name]).find((name) => counts(name, definition));
    if (!effect) continue;
    const path = [effect];
    for (let on: Step | undefined = step; on; on = on.from) path.unshift(lastName(on.reference).replace(/@.*/, ''));
    return path.map((name) => `\`${name}\``).join(' → ');
  }
  return false;
}

function misfit(signature: Signature | undefined, positions: number, keywords: string[]): Answer {
  if (!signature) return false;
  const { names, required, takesMore } = signature;
  const given = [...names.slice(0, Math.min(positions, signature.positions)), ...keywords];
  const missing = required.filter((name) => !given.includes(name));
  if (missing.length > 0) return `lacks the argument \`${missing.join('`, `')}\``;
  if (takesMore) return false;
  const unknown = keywords.find((name) => !names.includes(name));
  if (unknown) return `passes \`${unknown}\`, which is not a parameter`;
  return (
    positions > signature.positions && `passes ${positions} arguments by position, where ${signature.positions} fit`
  );
}

export function answer(question: Question, resolve: Resolve): Answer {
  switch (question.ask) {
    case 'isA':
      return lineage(resolve, question.reference).some(
        ({ reference, found }) =>
          new RegExp(question.pattern).test(reference) || (question.guess && !found && !isLibraryName(reference)),
      );
    case 'isCoroutineFunction':
      return resolve(question.reference)?.definition.gives === 'coroutine';
    case 'givesNoCallable':
      return givesNoCallable(resolve, question.reference, question.guess);
    case 'secretField':
      return secretField(resolve, question.references, question.excluded);
    case 'blocks':
      return pathTo(resolve, question.reference, ['blocks', 'queries']);
    case 'alwaysBlocks':
      return pathTo(resolve, question.reference, ['blocks', 'queries'], true);
    case 'passes':
      return (
        resolve(question.reference)?.definition.passes?.includes(question.argument) === true &&
        `\`${lastName(question.reference)}\``
      );
    case 'queries':
      return pathTo(resolve, question.reference, ['queries']);
    case 'givesNone':
      return resolve(question.reference)?.definition.givesNone === question.how;
    case 'sinks': {
      const { reference, kind, argument } = question;
      const isGiven = (sink: Sink): boolean => sink.kind === kind && [sink.position, sink.keyword].includes(argument);
      const sink = resolve(reference)?.definition.sinks?.find(isGiven);
      return sink !== undefined && `\`${lastName(reference)}\` → \`${sink.call}\``;
    }
    case 'misfits':
      return misfit(resolve(question.reference)?.definition.signature, question.positions, question.keywords);
    case 'noneTakes':
      return noneTakes(resolve, question.references, question.parameter, question.guess);
  }
}

export function isA(reference: string, pattern: RegExp, guess = false): Question {
  return { ask: 'isA', reference, pattern: pattern.source, guess };
}

export function isLibraryName(reference: string): boolean {
  return LIBRARY.test(reference);
}
