import { BylawError } from '../../core/errors.ts';
import { runJob } from '../../core/jobs/pool.ts';
import type { Reviewer } from '../reviewer.ts';
import { reviewScript, type ScriptSource } from './job.ts';
import { lintScript } from './lint.ts';

/** Long lines alone may be data or SQL. Minified code also has next to no spaces. */
function isMinified({ path, text }: ScriptSource): boolean {
  if (/[.-]min\.[cm]?js$/i.test(path)) return true;
  return text.length > 5000 && text.length / text.split('\n').length > 500 && text.length / text.split(' ').length > 15;
}

function reasonToDecline(source: ScriptSource): string | undefined {
  if (isMinified(source)) return 'is minified';
  if (/^\/\/# sourceMappingURL=/m.test(source.text)) return 'is built from other files';
  return /^\s*(\/\/|\/?\*+)\s*@flow\b/m.test(source.text.slice(0, 2000))
    ? 'uses Flow, which Bylaw cannot parse'
    : undefined;
}

export const scriptReviewer: Reviewer<null> = {
  name: 'javascript',
  languages: ['javascript', 'typescript'],
  settings: () => () => null,
  async analyse(source, options) {
    const reason = reasonToDecline(source);
    if (reason)
      throw new BylawError('invalid_file', `${source.path} ${reason}.`, ['Add it to "exclude" in .bylaw/config.yaml.']);
    const [linted, own] = await Promise.all([lintScript(source, options), runJob(reviewScript, source, options)]);
    const parses = !linted.some(({ rule }) => rule === 'syntax-error');
    return parses
      ? { ...own, detections: [...linted, ...own.detections] }
      : { ...own, detections: linted, goodPatterns: [] };
  },
};
