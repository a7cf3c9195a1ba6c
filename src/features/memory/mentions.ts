/** What a text may be naming: paths, in lower case with `/`, and the numbers of decisions. */
export interface Named {
  paths: string[];
  adrNumbers: number[];
}

const PATH = /[\p{L}\p{N}_@.*/\\[\]-]+/gu;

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
  return { paths, adrNumbers };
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
