import { toLf } from '../../../core/syntax/lines.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Dependency } from '../dependency.ts';

const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:$|;|--|\\|(@\s*\S+)|\(?([<>=!~][\w\s.,*+<>=!~]*))/;

/** The name and the version of a PEP 508 requirement. Options and bare paths are none. */
export function parseRequirement(text: string): { name: string; version: string } | undefined {
  const egg = /#egg=([\w.-]+)/.exec(text)?.[1];
  if (egg) return { name: egg, version: text.replace(/^-\S+\s+/, '') };
  const [, name, url, range] = REQUIREMENT.exec(text.trim()) ?? [];
  return name ? { name, version: (url ?? range ?? '').trim() } : undefined;
}

export function readRequirements({ text, path: file }: TextFile): Dependency[] {
  const group = /(dev|test|lint|doc)[^/]*$/i.test(file) ? 'dev' : 'main';
  return toLf(text)
    .split('\n')
    .flatMap((line, index) => {
      const requirement = parseRequirement(line.replace(/(^|\s)#.*/, ''));
      return requirement ? { ...requirement, ecosystem: 'pypi', group, file, line: index + 1 } : [];
    });
}
