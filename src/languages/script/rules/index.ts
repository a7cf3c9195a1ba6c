import type { ScriptRule } from '../rule.ts';
import { asyncCallback } from './async-callback.ts';
import { effectWithoutCleanup } from './effect-without-cleanup.ts';
import { floatingPromise } from './floating-promise.ts';
import { goesOnAfterResponse } from './goes-on-after-response.ts';
import { htmlInjection } from './html-injection.ts';
import { insecureRandomToken } from './insecure-random-token.ts';
import { listenerNotRemoved } from './listener-not-removed.ts';
import { promiseUsedAsValue } from './promise-used-as-value.ts';
import { returnWithoutAwait } from './return-without-await.ts';
import { routeLacksGuard } from './route-lacks-guard.ts';
import { shellInjection } from './shell-injection.ts';
import { sqlInjection } from './sql-injection.ts';
import { tlsVerificationDisabled } from './tls-verification-disabled.ts';
import { uncheckedNull } from './unchecked-null.ts';
import { writeOutsideTransaction } from './write-outside-transaction.ts';

export const SCRIPT_RULES: readonly ScriptRule[] = [
  asyncCallback,
  effectWithoutCleanup,
  floatingPromise,
  goesOnAfterResponse,
  htmlInjection,
  insecureRandomToken,
  listenerNotRemoved,
  promiseUsedAsValue,
  returnWithoutAwait,
  routeLacksGuard,
  shellInjection,
  sqlInjection,
  tlsVerificationDisabled,
  uncheckedNull,
  writeOutsideTransaction,
];
