import { holdsLanguage, languageNamed } from '../../languages/index.ts';
import { asList } from './globs.ts';
import type { Settings } from './kind.ts';

export function isInLanguage({ language }: Settings, path: string): boolean {
  return language === undefined || asList(language).some((name) => holdsLanguage(path, languageNamed(name)));
}
