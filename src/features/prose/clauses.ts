import { contrasts, phrase, verbAt } from './lexicon.ts';

/** A part of a sentence that may demand something by itself. */
export interface Clause {
  text: string;
  /** A short label before it, as in "Testing: use anyio". */
  label?: string;
  /** It is such a label. */
  isLabel?: boolean;
  /** It goes on from the clause before, as ", not pip" does. */
  isContrast?: boolean;
}

const PLACE = '⟦\\d+⟧';
const SAMPLE = `(?:${PLACE}|[\\w<>-]+)`;
const MORE = '(?:,? (?:etc|and so on|or similar|and friends)\\.?|,? ?(?:…|\\.\\.\\.))?';
const SAMPLES = `${SAMPLE}(?:(?:,? (?:or|and) |, ?| ?/ ?)${SAMPLE})*${MORE}`;
const SUCH_AS = '(?:e\\.g\\.?,?|i\\.e\\.?,?|eg\\.?,?|such as|like|including|for example,?)';

/** What is in brackets may be a contrast, an exception or a list of samples, which become `⟪…⟫`. The rest is an aside. */
function withoutAsides(text: string): string {
  return (
    text
      .replace(/ ?<\/\w+>$/, '')
      .replace(/\. → .*/, '')
      // In "tabs, no semicolons, single quotes", the ban is one entry of the list.
      .replace(/(, no [\w -]+), (?=[^;]*$)(?!.*\b(n?or|and)\b)/, '$1; ')
      .replace(phrase('(?: [-–—]+ |; )(?={exceptions} )'), ', ')
      .replace(/ [-–—]+ (?=(in|for) [^,;]*$)/i, ' ')
      .replace(/ \((v\d+)(?:,? not v\d+)?\)/g, ' $1')
      .replace(/ ?\(([^()]*)\)/g, (_, aside: string, at: number) => {
        if (phrase(`^${SUCH_AS} .* not `).test(aside)) return '';
        if (/^exceptions?: /i.test(aside)) return `, except ${aside.replace(/^\w+: /, '')}`;
        if (phrase('^(?:and |but )?(?:not|never|no|instead of|rather than|{exceptions}) ').test(aside))
          return /^(for|when|in) [^,]*$/i.test(text.slice(0, at)) ? '' : `, ${aside.replace(/^(and|but) /i, '')}⟧⟧`;
        if (phrase(`^(?:${SUCH_AS} )?${SAMPLES}$`).test(aside))
          return ` ⟪${aside.replace(phrase(`^${SUCH_AS} `), '').replaceAll(' ', '_')}⟫`;
        if (phrase('(?:^|[,;—-] )(?:{negations}|use|prefer|always) ').test(aside)) return `; ${aside};`;
        return phrase('^(?:only|if|when) |{hedges}$|^[<>~≤ ]*\\d+ (?:lines|LoC|char\\w+)$').test(aside)
          ? ` ${aside}`
          : '';
      })
      .replace(/⟧⟧⟧/g, '⟧')
      .replace(/⟧⟧/g, '')
      .replace(
        phrase(`,? ${SUCH_AS} (${PLACE}(?:(?:,? (?:or|and) |, ?| ?/ ?)${PLACE})*)${MORE}`, 'g'),
        (_, list: string) => ` ⟪${list.replaceAll(' ', '_')}⟫`,
      )
      .replace(phrase(`,? (?:e\\.g\\.|for example).*`), '')
      .replace(phrase(`(?<=[\\w⟧])${MORE}(?=[ ,;]|$)`, 'g'), '')
  );
}

const OPENING = "(?:always|never|do not|don't|must|avoid|prefer|use|only use|instead(?! of))";
const BREAK = `; ?| [-–—]+ |—|, but (?!not )| but (?=${OPENING} )|(?:,? (?:and|so|then)|,) (?=${OPENING}[ ,])|, (?=no )| and (?=no )`;

/** "use A instead of B", however that was put. */
function asContrast(text: string): string {
  const { win, lose } =
    contrasts()
      .map((pattern) => pattern.exec(text)?.groups)
      .find(Boolean) ?? {};
  if (win && lose) return `${/\bprefer/i.test(text) ? 'prefer' : 'use'} ${win} instead of ${lose}`;
  const isChoice = /\b(prefer\w*|favou?r\w*|cho\w+|select\w*|pick\w*|use|adopt\w*) /i.test(text);
  return text
    .replace(/,? (?:rather than|in place of|in preference to|as opposed to|instead of) /i, ' instead of ')
    .replace(/ over /, isChoice && !/\b(iterat\w*|loop(ing)?) over /i.test(text) ? ' instead of ' : ' over ');
}

/** A colon follows a label, continues an unfinished order ("Never run: …"), or starts another clause. */
function splitAtColons(text: string): Clause[] {
  const [, before, after] = /^([^:]*):(?: (.*))?$/.exec(text) ?? [];
  if (!before || !after) return [{ text: before ?? text }];
  const head = before.trim().replace(/^[^\p{L}⟦]+/u, '');
  if (phrase('^(?:{badOpenings}|{bannedBy})$').test(head))
    return splitAtColons(
      phrase('^{negations} ').test(after) ? after : `${/avoid/i.test(head) ? 'avoid' : 'never'} ${after}`,
    );
  const order = head.replace(phrase('^.*{negations} '), '').replace(/ (the following|these)( \w+)?$/i, '');
  if (order !== head && verbAt(order)?.text === order.toLowerCase()) return splitAtColons(`never ${order} ${after}`);
  const isLabel =
    head.split(' ').length <= 4 &&
    !phrase('{negations}|{modals}').test(head) &&
    !(verbAt(head)?.isBase && head.includes('⟦'));
  const [first = { text: '' }, ...rest] = splitAtColons(after);
  if (!isLabel) return [{ text: head }, first, ...rest];
  return [{ text: head, isLabel }, { ...first, label: [head, first.label].filter(Boolean).join(': ') }, ...rest];
}

/** The clauses of a sentence whose terms are marked. */
export function clausesOf(marked: string): Clause[] {
  const parts = withoutAsides(marked.replaceAll('’', "'").replace(/[.!]+$/, '')).split(phrase(BREAK));
  const clauses: Clause[] = [];
  for (const { text, label, isLabel } of parts.flatMap((part) =>
    splitAtColons(part.trim().replace(/^[^\p{L}\p{N}⟦]+|[ ,]+$/gu, '')),
  )) {
    const [own = '', ...contrasted] = asContrast(text).split(
      /(?: instead of|,? (?:and|but) not|, not|(?<=⟧) not(?= (?:⟦|[\w-]+$))) /i,
    );
    const inherited = label ?? clauses.at(-1)?.label;
    if (own) clauses.push({ text: own, label: inherited, isLabel });
    clauses.push(...contrasted.map((lose) => ({ text: lose, label: inherited, isContrast: true })));
  }
  return clauses;
}
