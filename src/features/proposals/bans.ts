import { packageMatcher } from '../inventory/dependency.ts';
import type { ProjectLayout } from '../inventory/layout.ts';
import { isOnePackage, type Term } from '../prose/clauses.ts';
import { compact, type Draft, globOf, namesOf, placeName, ruleId, sourceGlob } from '../prose/draft.ts';
import type { Stance } from '../prose/stances.ts';
import { placeOf } from './places.ts';

/** A call or a member, which can be found by its text: `eval()`, `console.log`, `React.FC`. */
const CODE_NAME = /^(?:[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?:\(\))?|[A-Za-z_]\w*\(\)|eval|exec|print)$/;
const FILE_NAME = /\.(json|ya?ml|toml|md|txt|lock|cfg|ini|env|[cm]?[jt]sx?|py|go|sh|xml|com|org|io)$/i;

function textBan(name: string, place: string | undefined, layout: ProjectLayout): Draft[] {
  const glob = sourceGlob(layout, place);
  const bare = name.replace('()', '');
  const pattern = `(?:^|[^\\w.])${bare.replaceAll('.', '\\.')}${bare.includes('.') ? '\\b' : '\\('}`;
  return glob ? [{ rule: { id: ruleId('no', bare), in: glob, 'forbid-text': pattern } }] : [];
}

/** The packages and imports of a term: all of a technology's, or one package's own. */
function reachOf(term: Term, layout: ProjectLayout): { name: string; packages: string[]; imports: string[] } {
  const { technology, text } = term;
  if (!technology || isOnePackage(term)) return { name: text, packages: [text], imports: [text] };
  const [packages, imports] = [namesOf(technology, 'packages', layout), namesOf(technology, 'imports', layout)];
  return { name: technology.name, packages, imports };
}

function packageBan(term: Term, place: string | undefined, layout: ProjectLayout): Draft[] {
  const { name, packages, imports } = reachOf(term, layout);
  const forbidden = imports.length > 0 && { 'forbid-import': compact(imports) };
  if (place)
    return forbidden ? [{ rule: { id: ruleId(placeName(place), 'no', name), in: globOf(place), ...forbidden } }] : [];
  if (packages.length === 0) return [];
  const rule = { id: ruleId('no', name), 'forbid-dependency': compact(packages) };
  return forbidden
    ? [{ rule }, { rule: { id: ruleId('no', name, 'imports'), ...forbidden }, backs: rule }]
    : [{ rule }];
}

/** The rules that keep out what a decision turned down. A ban that is narrowed to a purpose, not a place, gives none. */
export function banRules({ term, clause, limit }: Stance, layout: ProjectLayout): Draft[] {
  const place = placeOf(/^(?:in|inside|within|from) (.+)/i.exec(limit ?? '')?.[1] ?? '', clause, layout);
  if (limit !== undefined && place === undefined) return [];
  const { technology, text } = term;
  const isPackage = layout.dependencies.some(packageMatcher([text])) || /⟧ (package|library)/.test(clause.text);
  if (technology || isPackage) return packageBan(term, place, layout);
  return CODE_NAME.test(text) && !FILE_NAME.test(text) ? textBan(text, place, layout) : [];
}
