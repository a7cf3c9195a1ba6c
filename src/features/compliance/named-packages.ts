import { escapeRegExp } from 'es-toolkit';
import type { Adr } from '../decisions/adr.ts';
import { canonicalName, type Dependency } from '../inventory/dependency.ts';
import { isProductFile } from '../inventory/layout.ts';
import { technologyNamed } from '../inventory/technologies.ts';
import type { Drift, Proof } from './drift.ts';

const NAME = '`?(@?[\\w][\\w./-]*\\w)`?';
const KIND = '(?: (?:library|package|module|crate|framework))?';
const CHOICE = new RegExp(
  `^(?:use|using|adopt|choose|(?:switch|move|migrate) (?:from ${NAME} )?to|replace ${NAME} (?:with|by)) (?:the )?${NAME}${KIND}` +
    `(?: (?:instead of|rather than|over) ${NAME}${KIND})?(?=$|[,.]| (?:for|as|to|in)\\b)`,
  'i',
);
/** There are packages of these names, but a title means the idea. */
const IDEAS =
  /^(events?|streams?|buffers?|paths?|urls?|config|cache|queues?|markdown|json|yaml|toml|decorators?|cookies?|redirects?|semver|uuids?|promises?|async)$/i;

function entryNamed(name: string, dependencies: readonly Dependency[]): Dependency | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[.-]js$/, '');
  return dependencies.find(({ name: own, ecosystem, group, file }) => {
    const full = canonicalName(own, ecosystem).replace(/\/v\d+$/, '');
    const spellings = [
      full,
      ecosystem === 'npm' ? (/^@(?!types\/)([^/]+)/.exec(full)?.[1] ?? full) : (full.split(/[/:]/).at(-1) ?? full),
    ];
    return (
      group !== 'indirect' && isProductFile(file) && spellings.map(bare).includes(bare(canonicalName(name, ecosystem)))
    );
  });
}

/** Whether the record itself speaks of the name as a package, so that its absence from the manifests means something. */
function isCalledPackage(name: string, { outline }: Adr): boolean {
  const own = escapeRegExp(name);
  const sign = new RegExp(
    `(?:npmjs\\.com/package/|pypi\\.org/project/|crates\\.io/crates/|install )${own}\\b|\\b${own}(?:\\.?js\\b|\\W{0,3}(?:(?:is )?an? (?:[\\w-]+ ){0,4})?(?:library|package|crate)\\b)`,
    'i',
  );
  return outline.blocks.some(({ text }) => sign.test(text));
}

/** What the manifests say of the packages that a record's title chooses and gives up, where Bylaw does not know them. */
export function namedPackages(adr: Adr, dependencies: readonly Dependency[]): { shown: Proof[]; drift: Drift[] } {
  const [, from, replaced, chosen = '', rejected = from ?? replaced ?? ''] = CHOICE.exec(adr.title) ?? [];
  const isUnknown = (name: string): boolean => name !== '' && !technologyNamed(name) && !IDEAS.test(name);
  const [present, unwanted] = [chosen, rejected].map((name) =>
    isUnknown(name) ? entryNamed(name, dependencies) : undefined,
  );
  const proof = ({ file, line }: Dependency, message: string): Proof => ({ file, line, message });
  const drift: Drift[] = [];
  if (unwanted)
    drift.push({
      kind: 'unwanted',
      technology: rejected,
      ...proof(unwanted, `The record turns down ${rejected}, but the project has ${unwanted.name}.`),
    });
  if (!present && isUnknown(chosen) && dependencies.length > 0 && isCalledPackage(chosen, adr)) {
    const message = `The record chooses ${chosen}, which no manifest declares.`;
    drift.push({ kind: 'missing', technology: chosen, file: adr.path, line: adr.titleBlock?.line ?? 1, message });
  }
  return {
    shown: present ? [proof(present, `${chosen} is declared as ${`${present.name} ${present.version}`.trim()}.`)] : [],
    drift,
  };
}
