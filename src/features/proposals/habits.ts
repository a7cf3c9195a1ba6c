import type { ProjectLayout } from '../inventory/layout.ts';
import { type Clause, termsIn } from '../prose/clauses.ts';
import { ruleId, sourceGlob } from '../prose/draft.ts';
import { EVERYONE, FORBIDDEN, NEGATION, NO_LIMIT } from '../prose/stances.ts';
import { conventions } from '../prose/tables.ts';
import type { Rule } from '../rules/schema.ts';
import { placeOf } from './places.ts';

const RUNTIME_NAMES: Record<string, string> = { Python: 'python', 'Node.js': 'node', Go: 'go', Java: 'java' };
const MINIMUM =
  /(⟦\d+⟧) (?:version )?(?:>= ?(\d[\d.]*\d|\d)|(\d[\d.]*\d|\d)(?:\+| (?:or|and) (?:later|newer|higher|above|greater)))/;

function spelledOut(clause: Clause): string {
  return clause.text.replace(/⟦\d+⟧/g, (place) => termsIn(clause, place)[0]?.text ?? '');
}

function forbids(text: string, habit: string): boolean {
  const verb = `(?:${NEGATION} (?:use|allow|have|introduce|create|contain|be)|avoid(?: using)?|ban|forbid|prohibit|no|instead of|rather than)`;
  const found = new RegExp(
    `^(.*?)\\b(?:${verb} (?:any )?(?:${habit})|(?:${habit})(?: between \\w+)? ${FORBIDDEN})(?<rest>.*)`,
    'i',
  ).exec(text);
  const subject = (found?.[1] ?? '')
    .replace(/\b(will|must|shall|should|be|are|there|always|have|allow)\b/gi, '')
    .trim();
  const isGeneral =
    EVERYONE.test(subject) || /^(modules|packages)$/i.test(subject) || /instead of|rather than/i.test(found?.[0] ?? '');
  return (
    found !== null &&
    isGeneral &&
    NO_LIMIT.test((found.groups?.rest ?? '').replace(/^ between (modules|packages|files)/, ''))
  );
}

function conventionRules(text: string, layout: ProjectLayout): Rule[] {
  return conventions().flatMap(({ id, named, languages, rule }) => {
    if (!new RegExp(named, 'i').test(text) || !forbids(text, named)) return [];
    const glob = sourceGlob(layout, undefined, languages);
    return languages && !glob ? [] : { id, ...(languages && { in: glob }), ...rule };
  });
}

/** "File names in `src` are kebab-case". Without a place, only a sentence about source files will do. */
function fileNameRules(clause: Clause, layout: ProjectLayout): Rule[] {
  const text = spelledOut(clause);
  const styles = text.match(/kebab[- ]case|snake[_ ]case|pascal ?case|camel ?case/gi) ?? [];
  if (
    styles.length !== 1 ||
    !/\bfile ?names?\b|\bfiles\b.*\bnamed\b|\bname .*\bfiles\b/i.test(text) ||
    /\b(not|never|except)\b/i.test(text)
  )
    return [];
  const where = /\b(?:in|under|within) (⟦\d+⟧)/.exec(clause.text)?.[1];
  const place = where && placeOf(where, clause, layout);
  const isAboutAll = /^(all |our |the |we name |use \S+ for (all )?)*(source |code )?file/i.test(text);
  const glob = (place || isAboutAll) && sourceGlob(layout, place);
  const style = { k: 'kebab-case', s: 'snake_case', p: 'PascalCase', c: 'camelCase' }[
    styles[0]?.[0]?.toLowerCase() ?? ''
  ];
  return glob && style ? [{ id: ruleId(style, 'file names'), in: glob, 'file-names': style }] : [];
}

function runtimeRules(clause: Clause, layout: ProjectLayout): Rule[] {
  const [, term, atLeast, orLater] = MINIMUM.exec(clause.text) ?? [];
  const runtime = RUNTIME_NAMES[termsIn(clause, term)[0]?.technology?.name ?? ''];
  if (
    !runtime ||
    layout.sources.length === 0 ||
    !/\b(requires?|target|support|use|must|run)/i.test(clause.text) ||
    /\bnot\b/.test(clause.text)
  )
    return [];
  return [{ id: ruleId('minimum', runtime), 'require-dependency': { [runtime]: `>=${atLeast ?? orLater}` } }];
}

/** The rules about habits, file names and runtime versions that a clause states. */
export function habitRules(clause: Clause, layout: ProjectLayout): Rule[] {
  return [
    ...conventionRules(spelledOut(clause), layout),
    ...fileNameRules(clause, layout),
    ...runtimeRules(clause, layout),
  ];
}
