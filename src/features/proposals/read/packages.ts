import { isStandardModule } from '../../inventory/imports/packages.ts';
import { pythonModuleOf } from '../../inventory/technologies.ts';
import { compact, type Draft, namesOf, placeName, ruleId } from '../../prose/draft.ts';
import { isOnePackage, type Term, termsIn } from '../../prose/terms.ts';
import { globs } from '../../rules/globs.ts';
import type { Rule } from '../../rules/schema.ts';
import { ecosystemsOf, namedBy, rivalsOf } from './names.ts';
import { draftFor, examples, type Reading } from './reading.ts';

/** The packages and imports of a term: all of a technology's, or one package's own. */
export function reachOf(term: Term, { layout }: Reading): { name: string; packages: string[]; imports: string[] } {
  const { technology, text } = term;
  if (technology && !isOnePackage(term) && !text.includes('/'))
    return {
      name: technology.name,
      packages: namesOf(technology, 'packages', layout),
      imports: namesOf(technology, 'imports', layout),
    };
  const name = text.replace(/\/\*{0,2}$/, '');
  if (/^@[\w-]+$/.test(name)) return { name, packages: [`${name}/*`], imports: [`${name}/*`] };
  return { name, packages: /^(@[^/]+\/)?[^/.:]+$/.test(name) ? [name] : [], imports: [name] };
}

function importExamples(module: string | undefined, reading: Reading): Pick<Rule, 'examples'> {
  const ecosystems = ecosystemsOf(reading);
  if (!module || module.includes('*')) return {};
  if (ecosystems.includes('pypi') && /^[\w.-]+$/.test(module)) {
    const name = module.includes('.') ? module : pythonModuleOf(module);
    return examples(`import ${name}`, `# import ${name}`);
  }
  return ecosystems.includes('npm') ? examples(`import '${module}';`, `// import '${module}';`) : {};
}

/** The rules that keep a package out. "Not `lodash`, but `lodash/fp`" keeps out the rest of it, and leaves it installed. */
export function packageBans(term: Term, use: string, reading: Reading): Draft[] {
  const { place, source, demand } = reading;
  const { name, packages, imports } = reachOf(term, reading);
  const part = imports.some((each) => use.startsWith(`${each}/`) || use.startsWith(`${each}.`)) ? use : undefined;
  // `unittest.mock` goes with any test runner.
  const allowed = [
    ...(part ? [`!${part.replace(/\/(<.*>|\*|\{.*\})$/, '/*')}`] : []),
    ...(name === 'unittest' ? ['!unittest.mock'] : []),
  ];
  const isEverywhere = !place.in && place.except.length === 0 && !part && !/ directly|direct /.test(demand.text);
  const isStandard = ecosystemsOf(reading).some(
    (each) => (each === 'npm' || each === 'pypi') && isStandardModule(each, name),
  );
  const where =
    place.in?.length === 1 && !place.in[0]?.includes('{') ? [placeName(place.in[0]?.replace(/\/\*\*$/, '') ?? '')] : [];
  const onImports = imports.length > 0 && {
    'forbid-import': compact([...imports, ...allowed]),
    ...importExamples(imports[0], reading),
  };
  if (!isEverywhere || isStandard || packages.length === 0 || demand.relation === 'import')
    return onImports ? [draftFor(reading, { id: ruleId(...where, 'no', name), ...onImports })] : [];
  const listed = draftFor(reading, { id: ruleId('no', name), 'forbid-dependency': compact(packages) });
  // A record about a technology is settled by the manifests, unless the code gets it some other way.
  const backs = source.adr && term.form === 'name' ? listed.rule : undefined;
  return [
    listed,
    ...(onImports ? [draftFor(reading, { id: ruleId('no', name, 'imports'), ...onImports }, { backs })] : []),
  ];
}

/** "Always use Zod" turns down the libraries that do the same job, and that the project does not have. */
export function rivalBans(items: readonly string[], reading: Reading): Draft[] {
  const { demand, layout, source } = reading;
  if (demand.polarity !== 'requires' || demand.relation !== 'use' || source.adr || items.length !== 1) return [];
  const [term] = namedBy(items[0] ?? '', demand, reading);
  const chosen = term?.text.toLowerCase().replace(/^node:/, '') ?? '';
  const rivals = rivalsOf(chosen, reading)?.filter(
    (name) =>
      name !== chosen && !isStandardModule('pypi', name) && !layout.dependencies.some((entry) => entry.name === name),
  );
  const isConditional = reading.place.open.some(({ word }) => word !== 'for' && word !== 'as');
  const isSpelledOut = / (instead of|rather than|not|never|over) /i.test(demand.sentence.text);
  if (!rivals?.length || isConditional || isSpelledOut) return [];
  const rule = { id: ruleId('only', chosen), 'forbid-import': compact(rivals), ...importExamples(rivals[0], reading) };
  return [draftFor(reading, rule, { isWider: !/\b(always|only|must)\b/i.test(demand.sentence.text) })];
}

const APPROVED =
  /^(?:the )?(?:only )?(?:only|allowed|approved|permitted) (runtime |production )?dependenc(?:y list|ies)(?: are| is|:)/i;

/** "The only allowed runtime dependencies are `a` and `b`". */
export function approvedDependencies(reading: Reading): Draft[] {
  const { demand } = reading;
  const found = APPROVED.exec(demand.sentence.text);
  const listed = termsIn(demand, demand.text).map((term) => term.text.toLowerCase());
  if (!found || listed.length === 0) return [];
  return [
    draftFor(reading, {
      id: 'approved-dependencies',
      'allow-dependency': listed,
      ...(found[1] && { group: 'runtime' }),
    }),
  ];
}

const MOST_LISTED = 80;

/** "Add no new dependencies" allows those that the project has today. */
export function frozenDependencies(reading: Reading): Draft[] {
  const { demand, place, layout, source } = reading;
  const found =
    /^(?:an? |any )?(?:(?:new|more|additional|extra|external|third-party),? )*(runtime |production |prod )?(?:npm |python )?dependenc(?:y|ies)$/i.exec(
      demand.object,
    );
  const isRuntime = found?.[1] !== undefined;
  const isNew = demand.relation === 'add' || /\b(new|more|additional|extra|zero|runtime)\b/i.test(demand.text);
  const isAsked = place.open.every(({ word }) => word === 'without');
  if (demand.polarity !== 'forbids' || !found || !isNew || !isAsked || place.subject || place.in) return [];
  const isInSource = globs(source.scope);
  const listed = layout.dependencies.filter(({ file, group }) => isInSource(file) && !(isRuntime && group === 'dev'));
  const names = [...new Set(listed.map(({ name }) => name))].sort();
  if (names.length === 0 || names.length > MOST_LISTED) return [];
  const rule = {
    id: 'no-new-dependencies',
    'allow-dependency': names,
    ...(isRuntime && { group: 'runtime' as const }),
  };
  return [draftFor(reading, rule, { isWider: true })];
}
