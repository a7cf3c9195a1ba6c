import type { Secret } from '../secret.ts';
import { isPlaceholderToken } from './values.ts';
import { vocabulary } from './vocabulary.ts';

interface Context {
  createTranslator(): () => undefined;
  report(found: { range: [number, number] }): void;
}

/** The part of secretlint's rule interface that its token rules use. */
interface Rule {
  meta: { id: string };
  create(context: Context, options: object): { file(source: { content: string }): void };
}

const ID_PREFIX = '@secretlint/secretlint-rule-';

/**
 * Runs secretlint's rules without its engine. The engine's profiler keeps every mark for the life of the process,
 * it compares each message with every other, and a comment in the text can turn it off.
 */
export async function loadSecretlint(): Promise<(text: string) => Secret[]> {
  const preset = await import('@secretlint/secretlint-rule-preset-recommend');
  const rules = preset.rules as unknown as Rule[];
  let found: Secret[] = [];
  const checks = Object.entries(vocabulary().secretlint).map(([name, type]) => {
    const rule = rules.find(({ meta }) => meta.id === ID_PREFIX + name);
    if (!rule) throw new Error(`secretlint has no rule named ${name}`);
    const report: Context['report'] = ({ range: [start, end] }) =>
      found.push({ type, severity: 'critical', start, end });
    return rule.create({ createTranslator: () => () => undefined, report }, {});
  });

  return (content) => {
    found = [];
    for (const check of checks) check.file({ content });
    return found.filter(({ start, end }) => {
      const token = content.slice(start, end);
      // Some patterns are loose enough to match a name, such as `SG.config.value`.
      const isName = /^[A-Za-z]+[_.-][a-z_.-]+$/.test(token) && /[_.-].+[_.-]/.test(token);
      return token.length >= 20 && !isName && !isPlaceholderToken(token);
    });
  };
}
