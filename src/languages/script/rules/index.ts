import type { ParsedFile } from '../../language.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { asyncCallback } from './async-callback.ts';
import { floatingPromise } from './floating-promise.ts';
import { htmlInjection } from './html-injection.ts';
import { insecureRandomToken } from './insecure-random-token.ts';
import { shellInjection } from './shell-injection.ts';
import { sqlInjection } from './sql-injection.ts';
import { tlsVerificationDisabled } from './tls-verification-disabled.ts';

export const SCRIPT_RULES: readonly TreeRule<ParsedFile>[] = [
  asyncCallback,
  floatingPromise,
  htmlInjection,
  insecureRandomToken,
  shellInjection,
  sqlInjection,
  tlsVerificationDisabled,
];
