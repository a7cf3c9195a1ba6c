import { posix } from 'node:path';
import { type Scope, textOf } from '../../core/scope.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import type { Source } from '../language.ts';
import type { Reviewer } from '../reviewer.ts';
import { answerAcrossFiles } from './calls/across-files.ts';
import type { ScriptFacts } from './calls/reference.ts';
import { lintScript } from './lint.ts';
import { withOwnLinter } from './own-linter.ts';

const LONGEST_WRITTEN_ASSET = 4000;
/** A wrapper for every module system, or a helper that a compiler put in. A page's own script needs neither. */
const PACKAGED = /&& define\.amd\b|function _(classCallCheck|interopRequireDefault|typeof)\(/;

/** Long lines alone may be data or SQL. Minified code also has next to no spaces. */
function isMinified({ path, text }: Source): boolean {
  if (/[.-]min\.[cm]?js$/i.test(path)) return true;
  if (/^[!;(]+function\(\w?[,)]/.test(text) && !text.slice(0, 2000).includes('\n') && text.length > 2000) return true;
  // A bundler's chunk can be short, but has a hash in its name, or its imports run together.
  const isDense = text.length / text.trim().split('\n').length > 150 && text.length / text.split(' ').length > 12;
  if (isDense && (/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}\.[cm]?js$/.test(path) || /^import\{/.test(text))) return true;
  return text.length > 5000 && text.length / text.split('\n').length > 70 && text.length / text.split(' ').length > 15;
}

function reasonToDecline(source: Source): string | undefined {
  if (isMinified(source)) return 'is minified';
  if (
    /^\/\/# sourceMappingURL=|^("use strict";)?\(\w+\.webpackChunk|^\/\*{3,}\/ .*(__webpack_require__|webpackBootstrap)/m.test(
      source.text,
    )
  )
    return 'is built from other files';
  if (/(^|\/)(static|public|assets)\/(.*\/)?(libs|external|(lib|plugins?|ext)\/[^/]+)\/.*\.js$/.test(source.path))
    return 'is a copy of a library';
  const isServed = /(^|\/)(static|public|assets)\/.*\.js$/.test(source.path);
  if (isServed && source.text.split('\n').length > LONGEST_WRITTEN_ASSET)
    return 'seems to be a bundle or a copy of a library';
  if (isServed && PACKAGED.test(source.text)) return 'is a copy of a library';
  // Libraries are shipped with a banner that minifiers keep.
  if (
    /\.js$/.test(source.path) &&
    /^\s*\/\*(!|\*?[\s*]*@(license|preserve))[\s\S]{0,300}\bv?\d+\.\d+\.\d+/.test(source.text)
  )
    return 'is a copy of a library';
  return /^\s*(\/\/|\/?\*+)\s*@flow\b/m.test(source.text.slice(0, 2000))
    ? 'uses Flow, which Bylaw cannot parse'
    : undefined;
}

/** The tags of Jinja, Django, Liquid, ERB and EJS, and the front matter of a site generator. */
const IS_TEMPLATE = /\{%[- ].*%\}|<%[-= ].*%>|= \{\{ ?[\w.]+.*\}\}|^---\r?\n/;

/** React Native's Babel preset, like Flow's own, strips annotations from every file, with or without `@flow`. */
function reasonNotToParse(path: string, scope: Scope): string | undefined {
  if (IS_TEMPLATE.test(textOf(scope, path))) return 'is a template, which becomes a script only when it is rendered';
  const usesFlow = (folder: string): boolean =>
    scope.workspace.exists(posix.join(folder, '.flowconfig')) ||
    /"(react-native|flow-bin|@babel\/preset-flow)"\s*:/.test(textOf(scope, posix.join(folder, 'package.json')));
  const isAnnotated = /^(import|export|opaque)? ?type\b|[\w)}]\??: ?\??[A-Za-z{][\w.<>[\]]*\s*[,)=;{|]/m.test(
    textOf(scope, path),
  );
  return /\.jsx?$/.test(path) && isAnnotated && foldersAbove(path).some(usesFlow)
    ? 'seems to use Flow, which Bylaw cannot parse'
    : undefined;
}

export const scriptReviewer: Reviewer<unknown, ScriptFacts> = {
  reasonToDecline,
  reasonNotToParse,
  lint: lintScript,
  sieve: withOwnLinter,
  acrossFiles: answerAcrossFiles,
};
