import { type AST, parseRegExpLiteral } from '@eslint-community/regexpp';
import { groupBy } from '../../../core/strings.ts';
import { Unsupported } from './contract.ts';

// Marks in the texts that an expression stands for.
const [START, END, ANYTHING] = ['\u{e000}', '\u{e001}', '\u{e002}'];
const MOST_FORMS = 200;

function combined(parts: string[][]): string[] {
  return parts.reduce(
    (heads, tails) => {
      if (heads.length * tails.length > MOST_FORMS) throw new Unsupported('One of its expressions has too many forms.');
      return heads.flatMap((head) => tails.map((tail) => head + tail));
    },
    [''],
  );
}

function repeated({ element, min, max, raw }: AST.Quantifier, captures: readonly string[]): string[] {
  if (min === 0 && max === 1) return ['', ...formsOf(element, captures)];
  if (/^\[\^\\?\/\]$|^\\w$/.test(element.raw)) return ['*'];
  if (element.raw === '.' || (element.type === 'CharacterClass' && element.negate)) return [ANYTHING];
  throw new Unsupported(`No glob says what ${raw} does.`);
}

function characters(node: AST.Node): string[] | undefined {
  if (node.type === 'Character') return [String.fromCodePoint(node.value).replace(/[*?[\]{}()!]/, '\\$&')];
  const isList =
    node.type === 'CharacterClass' && !node.negate && node.elements.every(({ type }) => type === 'Character');
  // A bare dot in a path is nearly always meant as one.
  return isList
    ? node.elements.flatMap((each) => characters(each) ?? [])
    : { '.': ['.'], '^': [START], $: [END] }[node.raw];
}

function formsOf(node: AST.Element | AST.Pattern, captures: readonly string[], groups: AST.Node[] = []): string[] {
  if (node.type === 'Quantifier') return repeated(node, captures);
  const captured = node.type === 'CapturingGroup' ? captures[groups.push(node) - 1] : undefined;
  if (captured !== undefined) return [(node.raw.startsWith('(^') ? START : '') + captured];
  if (node.type === 'Pattern' || node.type === 'Group' || node.type === 'CapturingGroup')
    return node.alternatives.flatMap(({ elements }) =>
      combined(elements.map((each) => formsOf(each, captures, groups))),
    );
  const forms = characters(node);
  if (!forms) throw new Unsupported(`No glob says what ${node.raw} does.`);
  return forms;
}

function toGlobs(form: string): string[] {
  if (form.lastIndexOf(START) > 0 || form.slice(0, -1).includes(END)) return [];
  const open = (form.startsWith(START) ? form.slice(1) : ANYTHING + form).replace(
    new RegExp(`${ANYTHING}+`, 'gu'),
    ANYTHING,
  );
  // A glob covers what lies below its matches, so an open end needs only a star.
  const whole = open.endsWith(END)
    ? open.slice(0, -1)
    : `${open.replace(new RegExp(`${ANYTHING}$`, 'u'), '')}*`.replace(/\/\*$/, '/**');
  const pieces = whole.split(ANYTHING);
  const gaps = pieces.map((piece, index) => {
    const before = pieces[index - 1];
    if (before === undefined) return [piece];
    if (before === '' || before.endsWith('/')) return [piece.startsWith('/') ? `**${piece}` : `**/*${piece}`];
    return [`*${piece}`, piece.startsWith('/') ? `*/**${piece}` : `*/**/*${piece}`];
  });
  return combined(gaps).map((glob) => glob.replace(/(?<=[^/*])\*\*|\*\*(?=[^/*])|\*{3,}/g, '*'));
}

/** Fewer globs for the same paths. One for each extension would mostly match nothing, and look mistyped. */
export function merged(globs: readonly string[]): string[] {
  const extension = /(?<=\.)\w+(?=\*?$)/;
  const needed = globs.filter((glob) => !globs.includes(`**/${glob}`));
  return [...groupBy(needed, (glob) => glob.replace(extension, '\0'))].map(([shape, alike]) => {
    const endings = [...new Set(alike.map((glob) => extension.exec(glob)?.[0]))];
    return shape.replace('\0', endings.length > 1 ? `{${endings.join()}}` : endings.join());
  });
}

/** The globs that match the paths which a regular expression does. `captures` fix what its groups stand for. */
export function regexToGlobs(source: string, captures: readonly string[] = []): string[] {
  try {
    return [...new Set(formsOf(parseRegExpLiteral(new RegExp(source)).pattern, captures).flatMap(toGlobs))];
  } catch (error) {
    throw error instanceof SyntaxError ? new Unsupported(`${source} is not a regular expression.`) : error;
  }
}
