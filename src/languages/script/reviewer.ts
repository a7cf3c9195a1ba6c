import type { Source } from '../language.ts';
import type { Reviewer } from '../reviewer.ts';
import { lintScript } from './lint.ts';

/** Long lines alone may be data or SQL. Minified code also has next to no spaces. */
function isMinified({ path, text }: Source): boolean {
  if (/[.-]min\.[cm]?js$/i.test(path)) return true;
  return text.length > 5000 && text.length / text.split('\n').length > 500 && text.length / text.split(' ').length > 15;
}

function reasonToDecline(source: Source): string | undefined {
  if (isMinified(source)) return 'is minified';
  if (/^\/\/# sourceMappingURL=/m.test(source.text)) return 'is built from other files';
  return /^\s*(\/\/|\/?\*+)\s*@flow\b/m.test(source.text.slice(0, 2000))
    ? 'uses Flow, which Bylaw cannot parse'
    : undefined;
}

export const scriptReviewer: Reviewer = { reasonToDecline, lint: lintScript };
