import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { lazy } from '../../core/async.ts';
import { inheritedIgnoreRules, isIgnored, withIgnoreFile } from '../../core/workspace/ignore-rules.ts';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { scriptsOf } from '../inventory/scripts.ts';
import { demandsOf } from '../prose/demands.ts';
import type { Sentence } from '../prose/sentences.ts';
import type { ProseSource } from '../prose/sources.ts';
import { termsIn } from '../prose/terms.ts';

const PLACEHOLDER = /\b(foo|bar|baz|my[-_A-Z]|your|example|path\/to|x{3,}|n{3,}|yyyy|name|something|new[-_])/i;

/** Finds the paths and scripts that a sentence relies on, and that the project does not have. */
export function goneFrom(
  workspace: Workspace,
  project: ProjectFiles,
): (sentence: Sentence, source: ProseSource) => string[] {
  const { root } = workspace;
  const scripts = lazy(() => scriptsOf(workspace, project));
  const ignoreRules = lazy(() => withIgnoreFile(inheritedIgnoreRules(root, root), root));
  const endings = lazy(() => `${[...project.files, ...project.folders].map((path) => `/${path}`).join('\n')}\n`);

  const isGonePath = (text: string, { home, path: document }: ProseSource): boolean => {
    const path = text.replace(/^\.\/|\/$/g, '');
    // Only a path that starts in a real folder is surely meant as one of this project.
    const homes = [home, posix.dirname(document), '.'].filter((folder) =>
      project.folders.has(posix.join(folder, path.split('/')[0] ?? '')),
    );
    if (!/^[\w.-]+(\/[\w.-]+)+$/.test(path) || path.includes('..') || homes.length === 0 || !/\.\w+$|\/$/.test(text))
      return false;
    const isThere = (folder: string): boolean =>
      existsSync(join(root, folder, path)) || isIgnored(ignoreRules(), join(root, folder, path), text.endsWith('/'));
    return !homes.some(isThere) && !endings().includes(`/${path}\n`);
  };
  const isGoneScript = (text: string): boolean => {
    const [, script, target] = /^(?:npm|pnpm|yarn|bun) run ([a-z][\w:-]*)(?: |$)|^make ([a-z][\w-]*)$/.exec(text) ?? [];
    const [tool, name] = script ? ['npm', script] : ['make', target];
    return name !== undefined && scripts().has(tool) && !scripts().has(`${tool} ${name}`);
  };

  return (sentence, source) => {
    // A ban may well name what is not there, and samples in brackets are made up.
    const relied = demandsOf(sentence).filter(({ polarity, relation }) => polarity !== 'forbids' && relation !== 'add');
    const texts = relied
      .flatMap((demand) => termsIn(demand, demand.text.replace(/⟪.*?⟫/g, '')))
      .map(({ text }) => text);
    return [...new Set(texts)].filter(
      (text) => !PLACEHOLDER.test(text) && (isGoneScript(text) || isGonePath(text, source)),
    );
  };
}
