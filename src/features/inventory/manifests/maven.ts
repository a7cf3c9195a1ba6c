import { blank } from '../../../core/syntax/blank.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type Dependency, entryMaker } from '../dependency.ts';

/** These hold `<dependency>` or `<artifactId>` elements that the project does not depend on. */
const NOT_DEPENDENCIES = [/<!--[\s\S]*?(?:-->|$)/, /<exclusions>[\s\S]*?(?:<\/exclusions>|$)/];
const JAVA_VERSION = ['maven.compiler.release', 'java.version', 'maven.compiler.source', 'release', 'source'];

/** The first text-only element of each name. */
function leaves(xml: string, offset = 0): Map<string, { text: string; offset: number }> {
  const found = [...xml.matchAll(/<([\w.-]+)>([^<]*)<\/\1>/g)].reverse();
  return new Map(
    found.map(({ 1: name = '', 2: text = '', index }) => [name, { text: text.trim(), offset: offset + index }]),
  );
}

/** Java 8 and older are also written 1.8. */
export function javaVersion(version: string): string {
  return version.replace(/^1[._](?=\d)/, '');
}

export function readPom({ text, path: file }: TextFile): Dependency[] {
  const xml = blank(text, NOT_DEPENDENCIES);
  const lines = new Lines(text);
  const properties = leaves(xml);
  const expand = (value = ''): string =>
    value.replace(/\$\{([\w.-]+)\}/g, (whole, name: string) => properties.get(name)?.text ?? whole);
  const entry = entryMaker('maven', file, (offset: number) => lines.position(offset).line);

  const packages = [...xml.matchAll(/<(dependency|parent)>[\s\S]*?(?:<\/\1>|$)/g)].flatMap((element) => {
    const fields = leaves(element[0], element.index);
    const field = (name: string): string => expand(fields.get(name)?.text);
    const artifact = fields.get('artifactId');
    const group = field('scope') === 'test' ? 'dev' : 'main';
    return artifact
      ? entry(`${field('groupId')}:${field('artifactId')}`, field('version'), group, artifact.offset)
      : [];
  });
  const java = JAVA_VERSION.map((name) => properties.get(name)).find((leaf) => /^\d/.test(expand(leaf?.text)));
  return java ? [...packages, entry('java', javaVersion(expand(java.text)), 'runtime', java.offset)] : packages;
}
