import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { generateSync } from 'json-schema-faker';
import { ODD_NUMBERS, ODD_TEXT, realObjects, realText, WRONG_VALUES } from './values.ts';

const clone = (value) => JSON.parse(JSON.stringify(value));

const seedOf = (name, run) => createHash('sha1').update(`${name} ${run}`).digest().readUInt32BE();

/** Arguments that only an earlier result can give, and the field that gives each. */
const GIVEN_BY = { cursor: 'nextCursor', ifMatch: 'hash', sessionId: 'sessionId', expandableId: 'expandableId' };

/** Chooses among items, the same way for the same seed. */
function chooser(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 256 });
  let used = 0;
  return (items) => items[numbers[used++ % numbers.length] % items.length];
}

function placesIn(value) {
  if (value === null || typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Arguments that fit the schema, with values that are real in the project. */
function fitting(name, schema, seed, earlier) {
  const choose = chooser(seed);
  const outputTransform = (value, { type, enum: choices }, pointer) => {
    const place = name + pointer;
    if (pointer.slice(1) in GIVEN_BY) return earlier[GIVEN_BY[pointer.slice(1)]];
    if (type === 'string' && !choices) return choose(realText(place));
    if (type === 'integer') return choose([1, 2, 5]);
    return type === 'object' && realObjects(place) ? choose(realObjects(place)) : value;
  };
  const optionalsProbability = choose([0.1, 0.4, 0.8]);
  return clone(generateSync(schema, { seed, optionalsProbability, minItems: 1, maxItems: 2, outputTransform }));
}

function oddLike(value, choose) {
  if (typeof value === 'number') return choose(ODD_NUMBERS);
  if (Array.isArray(value)) return choose([[], Array(40).fill(value[0])]);
  if (typeof value === 'object') return choose([{}, { ...value, [choose(ODD_TEXT)]: choose(WRONG_VALUES) }]);
  return typeof value === 'string' ? choose(ODD_TEXT) : !value;
}

/** Of each four calls, one is ordinary, two have an odd value of the right type, and one has a wrong or missing value. */
export function argumentsFor(name, schema, run, earlier = {}) {
  const args = fitting(name, schema, seedOf(name, run), earlier);
  const choose = chooser(seedOf(`${name} changed`, run));
  const [holder, key] = choose(placesIn(args)) ?? [args, 'projectPath'];
  if (run % 4 === 3) holder[key] = choose([undefined, ...WRONG_VALUES]);
  else if (run % 4 > 0) holder[key] = oddLike(holder[key] ?? '', choose);
  return clone(args);
}

const QUERY_NAMES = ['filter', 'limit', 'cursor', 'ifNoneMatch', 'ifModifiedSince', 'other'];
const QUERY_VALUES = ['1', 'status:accepted', 'httpx', '2026-01-01', 'a:b:c', ':'];

/** The template's URI with real variables, and then with odd ones, `/related` or a query. */
export function uriFor(template, run) {
  const choose = chooser(seedOf(template, run));
  const odd = () => choose([String, (text) => encodeURIComponent(text.toWellFormed())])(choose(ODD_TEXT));
  const uri = template.replace(/\{\w+\}/g, (variable) =>
    run % 4 === 1 ? odd() : choose(realText(template.split('{')[0] + variable.slice(1, -1))),
  );
  if (run % 4 === 0) return uri;
  const query = () => `?${choose(QUERY_NAMES)}=${choose([odd(), choose(QUERY_VALUES)])}`;
  return uri + choose(['', '/related']) + choose(['', query(), query()]);
}
