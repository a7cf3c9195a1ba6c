import { BylawError } from '../../core/errors.ts';

/** An argument that only some operations of a tool require. */
export function needed<Value>(value: Value | undefined, name: string, operation: string): Value {
  if (value !== undefined) return value;
  throw new BylawError('invalid_argument', `${operation} needs the argument ${name}.`, [`Call again with ${name}.`]);
}
