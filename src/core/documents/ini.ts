/** The sections of an INI file as Python reads one: an indented line continues the value above it. */
export function iniSections(text: string): Map<string, Record<string, string[]>> {
  const parts = text
    .replaceAll('\r\n', '\n')
    .replace(/^[ \t]*[#;].*$/gm, '')
    .split(/^\[(.+)\]\s*$/m);
  const entriesOf = (body = ''): [string, string[]][] =>
    [...body.matchAll(/^([\w-]+) *[=:]((?:.|\n(?=\s))*)/gm)].map(([, key = '', value = '']) => [
      key,
      value.trim().split(/\s*\n\s*/),
    ]);
  return new Map(
    parts.flatMap((name, index) => (index % 2 === 1 ? [[name, Object.fromEntries(entriesOf(parts[index + 1]))]] : [])),
  );
}
