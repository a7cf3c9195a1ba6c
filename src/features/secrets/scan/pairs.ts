import type { Secret } from '../secret.ts';
import { judge } from './judge.ts';
import { vocabulary } from './vocabulary.ts';

/** Values that follow their name with no "=" or ":" between them, as in `--password VALUE`. */
export function* pairedSecrets(text: string): Generator<Secret> {
  for (const pattern of vocabulary().pairs) {
    for (const { groups = {}, indices } of text.matchAll(pattern)) {
      const { name = 'password', value = '' } = groups;
      const [start, end] = indices?.groups?.value ?? [0, 0];
      const verdict = judge({
        name: name.replace(/^Bearer$/, 'token').replace(/[:.]/g, '_'),
        value,
        isQuoted: true,
        isSetting: false,
        isField: true,
      });
      if (verdict) yield { ...verdict, start, end };
    }
  }
}
