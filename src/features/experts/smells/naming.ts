import { groupBy } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import type { Placed, Routine } from '../../../languages/measure/structure.ts';
import { type Code, conventions, type Detector, isTest, listOf, localNames, quote } from './detector.ts';

const NUMBERS = ['integer', 'float', 'number', 'number_literal'];
const ARITHMETIC = ['binary_operator', 'binary_expression', 'comparison_operator'];
const UPDATES = ['augmented_assignment', 'augmented_assignment_expression', 'assignment_expression'];
/** A short name is clear for as long as its definition stays in sight. */
const LINES_IN_SIGHT = 8;
const SELF_EXPLAINING = ['jsx_attribute', 'assert_statement', 'array_declarator'];
/** Only a number's near surroundings are read, which keeps a huge expression cheap. */
const NEARBY_CHARACTERS = 100;
const NEARBY_LEVELS = 6;

function ancestorsOf({ parent }: Placed, levels: number): Node[] {
  return parent && levels > 0 ? [parent.node, ...ancestorsOf(parent, levels - 1)] : [];
}

function isPlain(text: string): boolean {
  const value = Math.abs(Number(text.replaceAll('_', '').replace(/[ulfn]+$/i, '')));
  const isSmallCount = Number.isInteger(value) && value <= 10;
  return (
    /^-?0[xob\d]/i.test(text) || Number.isNaN(value) || isSmallCount || conventions().plainNumbers.has(String(value))
  );
}

/** Arithmetic on numbers alone, as in `45 * 60`, spells out a value. */
function isConstant({ text }: Node): boolean {
  return /^[-+*/()\d\s._]+$/.test(text.slice(0, NEARBY_CHARACTERS));
}

/** A number that a calculation or a comparison depends on, and that nothing around it names. */
function isMagic(placed: Placed): boolean {
  const { node, parent } = placed;
  if (!node.is(...NUMBERS) || !parent?.node.is(...ARITHMETIC, ...UPDATES) || isPlain(node.text)) return false;
  const operator = parent.node.field('operator')?.text ?? '';
  if (/^(=|[&|^]=?|<<=?|>>>?=?)$/.test(operator) || isConstant(parent.node) || /^(\|\||\?\?)$/.test(operator))
    return false;
  if (/^[1-5]\d\d$/.test(node.text) && /status|code/i.test(parent.node.text.slice(0, NEARBY_CHARACTERS))) return false;
  return !ancestorsOf(placed, NEARBY_LEVELS).some((outer) => outer.is(...SELF_EXPLAINING));
}

/** A predicate of one statement is itself the name of its numbers. */
function namesItsNumbers(routine: Routine, code: Code): boolean {
  return /^_?(is|has)(_|[A-Z])/.test(routine.name) && code.metrics(routine).statements <= 1;
}

export const magicNumber: Detector = (code) =>
  code.routines
    .filter((routine) => !isTest(routine) && !namesItsNumbers(routine, code))
    .map((owner) => {
      const found = owner.nodes.filter(isMagic).map(({ node }) => node);
      const values = [...new Set(found.map(({ text }) => text))];
      const target = listOf(values);
      const predicate = `depends on the unexplained ${values.length > 1 ? 'numbers' : 'number'} ${target}`;
      return { owner, at: found[0], size: values.length, predicate, target };
    });

function isVague(name: string): boolean {
  return conventions().vagueNames.has(name.toLowerCase().replace(/_|\d+$/g, ''));
}

/** Single letters are the custom of C, and `a` and `b` that of a comparison. */
function isCryptic(name: string, { parameters }: Routine, { language }: Code): boolean {
  if (language === 'c' || (/^[ab]$/.test(name) && parameters.map((each) => each.name).join() === 'a,b')) return false;
  return /^[a-z]\d?$/.test(name) && !conventions().shortNames.has(name.charAt(0));
}

function unclearLocals(routine: Routine, code: Code): string[] {
  const suspects = [...localNames(routine)].filter((name) => isCryptic(name, routine, code) || isVague(name));
  if (suspects.length === 0) return [];
  const names = routine.nodes.map(({ node }) => node).filter((node) => node.is('identifier'));
  const uses = groupBy(names, ({ text }) => text);
  const parameters = new Set(routine.parameters.map(({ name }) => name));
  const hidesInterface = suspects.filter((name) => parameters.has(name)).length > 2;
  return suspects.filter((name) => {
    const first = parameters.has(name) ? routine.node : uses.get(name)?.[0];
    const last = uses.get(name)?.at(-1);
    return hidesInterface || (first && last && code.lineOf(last) - code.lineOf(first) > LINES_IN_SIGHT);
  });
}

/** A function's own name counts for two, since every caller has to read it. */
export const unclearName: Detector = (code) =>
  code.routines
    .filter((routine) => !isTest(routine))
    .map((owner) => {
      const isDeclared = owner.nameNode !== undefined && !owner.parent?.node.is('pair');
      const ownName = isDeclared && (isVague(owner.name) || /^[a-z]\d?$/.test(owner.name)) ? [owner.name] : [];
      const locals = unclearLocals(owner, code);
      const target = listOf([...ownName, ...locals].map(quote));
      const predicate =
        locals.length > 0
          ? `has names that do not tell their purpose: ${target}`
          : 'has a name that does not tell what it does';
      return { owner, size: locals.length + ownName.length * 2, predicate, target };
    });
