import { runJob } from '../../../core/analysis/pool.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Reviewer } from '../reviewer.ts';
import { reviewScript, type ScriptSource } from './job.ts';
import { lintScript } from './lint.ts';

function isMinified({ path, text }: ScriptSource): boolean {
  return /[.-]min\.[cm]?js$/i.test(path) || (text.length > 5000 && text.length / text.split('\n').length > 500);
}

function decline(source: ScriptSource): void {
  const reason = isMinified(source)
    ? 'is minified'
    : /^\s*(\/\/|\/?\*+)\s*@flow\b/m.test(source.text.slice(0, 2000)) && 'uses Flow, which Bylaw cannot parse';
  if (reason)
    throw new BylawError('invalid_file', `${source.path} ${reason}.`, ['Add it to "exclude" in .bylaw/config.yaml.']);
}

export const scriptReviewer: Reviewer<null> = {
  name: 'javascript',
  languages: ['javascript', 'typescript'],
  settings: () => () => null,
  async analyse(source, options) {
    decline(source);
    const [linted, own] = await Promise.all([lintScript(source, options), runJob(reviewScript, source, options)]);
    const parses = !linted.some(({ rule }) => rule === 'syntax-error');
    return parses
      ? { ...own, detections: [...linted, ...own.detections] }
      : { ...own, detections: linted, goodPatterns: [] };
  },
};
