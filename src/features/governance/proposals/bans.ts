import { packageMatcher } from '../../inventory/dependency.ts';
import type { Ground } from '../ground.ts';
import type { Stance } from '../prose/stances.ts';
import { compact, type Draft, globOf, namesOf, placeName, ruleId, sourceGlob } from './draft.ts';
import { placeOf } from './places.ts';

/** A call or a member, which can be found by its text: `eval()`, `console.log`, `React.FC`. */
const CODE_NAME = /^(?:[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+(?:\(\))?|[A-Za-z_]\w*\(\)|eval|exec|print)$/;
const FILE_NAME = /\.(json|ya?ml|toml|md|txt|lock|cfg|ini|env|[cm]?[jt]sx?|py|go|sh|xml|com|org|io)$/i;

function textBan(name: string, place: string | undefined, ground: Ground): Draft[] {
  const glob = sourceGlob(ground, place);
  const bare = name.replace('()', '');
  const pattern = `(?:^|[^\\w.])${bare.replaceAll('.', '\\.')}${bare.includes('.') ? '\\b' : '\\('}`;
  return glob ? [{ rule: { id: ruleId('no', bare), in: glob, 'forbid-text': pattern } }] : [];
}

/** The rules that keep out what a decision turned down. A ban that is narrowed to a purpose, not a place, gives none. */
export function banRules({ term, clause, limit }: Stance, ground: Ground): Draft[] {
  const place = limit === undefined ? undefined : placeOf(/^(?:in|inside|within|from) (.+)/i.exec(limit)?.[1] ?? '', clause, ground);
  if (limit !== undefined && place === undefined) return [];
  const { technology, text } = term;
  const isListed = ground.dependencies.some(packageMatcher([text])) || /⟧ (package|library)/.test(clause.text);
  if (!technology && !isListed) return CODE_NAME.test(text) && !FILE_NAME.test(text) ? textBan(text, place, ground) : [];

  const all = technology ? namesOf(technology, 'packages', ground) : [];
  // "Do not use `psycopg2`" bans one driver, not the database.
  const isOnePackage = !technology || (all.includes(text) && text !== technology.name.toLowerCase());
  const packages = isOnePackage ? [text] : all;
  const imports = isOnePackage ? packages : namesOf(technology, 'imports', ground);
  const name = isOnePackage ? text : technology.name;
  if (place) {
    return imports.length > 0 ? [{ rule: { id: ruleId(placeName(place), 'no', name), in: globOf(place), 'forbid-import': compact(imports) } }] : [];
  }
  if (packages.length === 0) return [];
  const rule = { id: ruleId('no', name), 'forbid-dependency': compact(packages) };
  const importing = { rule: { id: ruleId('no', name, 'imports'), 'forbid-import': compact(imports) }, backs: rule };
  return imports.length > 0 ? [{ rule }, importing] : [{ rule }];
}
