import { languageOfFile } from '../../languages/index.ts';

/** What a text may be naming: paths, in lower case with `/`, and the numbers of decisions. */
export interface Named {
  paths: string[];
  adrNumbers: number[];
  /** The words that are written as code: in quotes, as a call, or in a shape that prose does not have. */
  symbols: string[];
  /** The words with a capital that start no sentence. */
  properNouns: string[];
  /** Every word, in lower case. */
  words: string[];
}

const PATH = /[\p{L}\p{N}_@.*/\\[\]-]+/gu;

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const FILE_OR_URL = /(?<!\S)[^\s/\\]*[/\\]\S*|(?<![\w-])[\w-]+\.[a-z]{1,4}(?![\w(])/g;

function wordsNamedIn(text: string): Pick<Named, 'symbols' | 'properNouns' | 'words'> {
  const prose = text.replace(FILE_OR_URL, (match) => (/[/\\]/.test(match) || languageOfFile(match) ? '.' : match));
  const words = prose.match(IDENTIFIER) ?? [];
  const quoted = (prose.match(/`[^`]+`|(?<![\w$.])[\w$.]+(?=\()/g) ?? []).flatMap(
    (code) => code.match(IDENTIFIER) ?? [],
  );
  return {
    symbols: [...quoted, ...words.filter((word) => /[^_]_[^_]|\p{Ll}\p{Lu}/u.test(word))],
    properNouns: prose.match(/(?<=[\p{L},] )\p{Lu}[\p{L}\p{N}]+|\b\p{Lu}[\p{L}\p{N}]+(?=\.\p{Ll})/gu) ?? [],
    words: words.map((word) => word.toLowerCase()),
  };
}

/** A bare word names a folder only in code quotes, which give it a slash here: "tests" is more often just a word. */
export function namedIn(text: string): Named {
  const plain = text
    .toLowerCase()
    .replace(/:\/\/\S+/g, '')
    .replace(/`([\w-]+)`/g, '$1/')
    .replaceAll('](', ' ');
  const paths = (plain.match(PATH) ?? [])
    .map((token) =>
      token
        .replaceAll('\\', '/')
        .replace(/^[*[]+|(?<![.*\]])[.*\]]+$/g, '')
        .replace(/^\.\//, ''),
    )
    .filter((token) => /[/-]|\.\p{L}/u.test(token))
    .map((token) => token.replace(/\/$/, ''));
  const adrNumbers = [...plain.matchAll(/\badr[-_ #/]{0,2}(\d+)\b/g)].map(([, digits]) => Number(digits));
  return { paths, adrNumbers, ...wordsNamedIn(text) };
}

export interface DecisionName {
  id: string;
  number: number | null;
  path: string;
}

export function namesDecision({ paths, adrNumbers }: Named, { id, number, path }: DecisionName): boolean {
  const names = [id, path, path.slice(path.lastIndexOf('/') + 1)].map((name) => name.toLowerCase());
  return (number !== null && adrNumbers.includes(number)) || paths.some((named) => names.includes(named));
}
