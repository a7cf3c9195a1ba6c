import { lazy } from '../../../core/async.ts';
import { readDataWords } from '../../../core/package.ts';
import { LANGUAGES } from '../../../languages/index.ts';
import { type Ecosystem, packageMatcher } from '../../inventory/dependency.ts';
import { isStandardModule } from '../../inventory/imports/packages.ts';
import { pythonModuleOf } from '../../inventory/technologies.ts';
import type { Demand } from '../../prose/demands.ts';
import { spelledOut, type Term, termsIn } from '../../prose/terms.ts';
import { pathNamed } from './paths.ts';
import { languagesOf } from './place.ts';
import type { Reading } from './reading.ts';
import { isAmong, names, saysNoMore } from './tables.ts';

const pythonBuiltIns = lazy(() => new Set(readDataWords('python/built-ins.txt')));

export function ecosystemsOf(reading: Reading): Ecosystem[] {
  return [
    ...new Set(languagesOf(reading.place, reading, true).flatMap((language) => LANGUAGES[language].ecosystem ?? [])),
  ];
}

export function rivalsOf(name: string, reading: Reading): string[] | undefined {
  const groups = ecosystemsOf(reading).flatMap((ecosystem) => names().rivals[ecosystem] ?? []);
  return groups.find((group) => group.includes(name.toLowerCase().replace(/^node:/, '')));
}

const isNameWord = (word: string): boolean => isAmong('nameWords', word);
/** Programs whose names are everyday words, and so need code quotes. */
const EVERYDAY = /^(make|find|just|go|task|sleep|black|cat|kill|node|python|git|docker|next|swift)$/;

/** A command, a package or a name in camel case that has no code quotes. */
function unquotedName(item: string, demand: Demand, reading: Reading): Term[] {
  const spoken = new Map(Object.entries(names().spokenNames)).get(spelledOut(demand, item).toLowerCase());
  if (spoken) return spoken.split(' ').map((text) => ({ text, form: 'code' }));
  const words = item.split(' ').filter((word) => !saysNoMore(word, isNameWord) && !/^⟦\d+⟧'s$/.test(word));
  const [first = ''] = words;
  const isModule = demand.isContrast && item.includes("⟧'s ") && isStandardModule('pypi', first);
  const isName =
    words.length === 1 && (rivalsOf(first, reading) || isModule || /^[a-z]{2,}[A-Z]\w*[a-z]\w*$/.test(first));
  const hasOnlyFlags = termsIn(demand, item).every(({ text }) => text.startsWith('-'));
  const isCommand =
    isAmong('programs', first) &&
    words.filter((word) => !word.includes('⟦')).length < 3 &&
    !/ [A-Z]/.test(item) &&
    hasOnlyFlags &&
    !EVERYDAY.test(item);
  const text = words.map((word) => termsIn(demand, word)[0]?.text ?? word).join(' ');
  return isName || (isCommand && (words.length === 1 || !EVERYDAY.test(first) || first === 'git'))
    ? [{ text, form: 'code' }]
    : [];
}

/** "Radix components, not Chakra components" sets two whole libraries against each other. */
const isRivalOfChoice = ({ instead, isContrast }: Demand): boolean =>
  isContrast === true && instead !== undefined && termsIn(instead, instead.object).some(({ form }) => form === 'name');

/** What an entry of a list names, if its other words only say what that is: "the `requests` library". */
export function namedBy(item: string, demand: Demand, reading: Reading): Term[] {
  const [samples = ''] = /⟪.*⟫/.exec(item) ?? [];
  const own = item.replace(samples, '').trim();
  const terms = termsIn(demand, own);
  if (terms.every(({ form }) => form === 'name') && samples.includes('⟦') && !/^⟦\d+⟧$/.test(own))
    return termsIn(demand, samples);
  const words = own.replace(/⟦\d+⟧('s)?/g, '');
  if (terms.length === 0 || !saysNoMore(words, isNameWord)) return unquotedName(own, demand, reading);
  const isPart = !saysNoMore(words, (word) => isAmong('libraryWords', word));
  if (isPart && terms.every(({ form, technology }) => form === 'name' && technology) && !isRivalOfChoice(demand))
    return [];
  // In "React's `FC`" and "Node.js `fs`", the first only says whose the second is.
  const forms = terms.map(({ form }) => form).join();
  return terms.length === 1 || forms === 'name,code' ? terms.slice(-1) : [];
}

export function isCommand({ text }: Term, demand: Demand): boolean {
  const [program = '', ...words] = text.replace(/^\$ /, '').split(' ');
  if (/[|&;()'"`]/.test(text)) return false;
  // In "avoid `make` and `compute`", `make` is a word.
  const isWord =
    EVERYDAY.test(text) &&
    termsIn(demand, demand.object).some((other) => !isAmong('programs', other.text.split(' ')[0]?.toLowerCase() ?? ''));
  const isKnown = !isWord && isAmong('programs', words.length > 0 ? program : program.toLowerCase());
  return (
    isKnown ||
    (demand.relation === 'run' &&
      /^[\w./-]+$/.test(program) &&
      !/\.(?!sh$)\w+$/.test(program) &&
      (words.length > 0 || program.startsWith('./')))
  );
}

export function isPackage(term: Term, reading: Reading): boolean {
  const { text, technology } = term;
  const { layout, demand } = reading;
  const ecosystems = ecosystemsOf(reading);
  if (technology) return !['language', 'runtime'].includes(technology.category);
  if (
    !/^(node:|[@~#]\/?)?[a-z][a-z\d_-]*(\.[a-z_]+)?(\/[\w.*-]*)*$/.test(text) ||
    (term.form === 'quoted' && !text.startsWith('@'))
  )
    return false;
  const [top = ''] = /^(@[^/]+\/)?[^/]+/.exec(text) ?? [];
  const isDeclared = layout.dependencies.some(
    (entry) =>
      ecosystems.includes(entry.ecosystem) &&
      (packageMatcher([top])(entry) ||
        entry.name.endsWith(`/${text}`) ||
        (entry.ecosystem === 'pypi' && pythonModuleOf(entry.name) === text)),
  );
  const isStandard =
    !text.includes('.') &&
    ecosystems.some(
      (each) => (each === 'npm' || each === 'pypi') && isStandardModule(each, text) && !isBuiltIn(text, reading),
    );
  const isCalledOne =
    /⟧ (package|library|module|crate)/.test(demand.object) ||
    (demand.relation === 'import' &&
      /^[@~a-z][^A-Z]*$/.test(text) &&
      !(text.endsWith('/') && pathNamed(text, reading)));
  return (
    isDeclared ||
    isStandard ||
    isCalledOne ||
    Object.values(names().spokenNames).some((each) => each.split(' ').includes(text)) ||
    /^@[\w-]*\/|^[a-z]+\.(com|org|in)\//.test(text) ||
    rivalsOf(text, reading) !== undefined
  );
}

export function isBuiltIn(name: string, reading: Reading): boolean {
  const ecosystems = ecosystemsOf(reading);
  const inScripts =
    name in globalThis ||
    /^(alert|confirm|localStorage|sessionStorage|document|window|__dirname|__filename|XMLHttpRequest)$/.test(name);
  return (
    (ecosystems.includes('pypi') && pythonBuiltIns().has(name)) ||
    (ecosystems.includes('npm') && inScripts && (name === 'console' || !isStandardModule('npm', name)))
  );
}
