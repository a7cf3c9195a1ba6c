import type { Rule } from '../rule.ts';
import { backgroundTaskCalled } from './background-task-called.ts';
import { bareExcept } from './bare-except.ts';
import { blockingHelperInAsync } from './blocking-helper-in-async.ts';
import { blockingHttpInAsync } from './blocking-http-in-async.ts';
import { callMisfit } from './call-does-not-fit.ts';
import { coroutineNeverAwaited } from './coroutine-never-awaited.ts';
import { corsWildcardCredentials } from './cors-wildcard-credentials.ts';
import { danglingTask } from './dangling-task.ts';
import { dependsCalled } from './depends-called.ts';
import { deprecatedOnEvent } from './deprecated-on-event.ts';
import { exceptionNotRaised } from './exception-not-raised.ts';
import { exceptionTextLeaked } from './exception-text-leaked.ts';
import { hardcodedSecret } from './hardcoded-secret.ts';
import { httpClientPerRequest } from './http-client-per-request.ts';
import { httpExceptionReturned } from './http-exception-returned.ts';
import { httpExceptionSwallowed } from './http-exception-swallowed.ts';
import { independentAwaitsInLoop } from './independent-awaits-in-loop.ts';
import { indexLoop } from './index-loop.ts';
import { insecureRandomToken } from './insecure-random-token.ts';
import { jwtUnverified } from './jwt-unverified.ts';
import { localTimeAsUtc } from './local-time-as-utc.ts';
import { missingResponseModel } from './missing-response-model.ts';
import { missingRollback } from './missing-rollback.ts';
import { missingTypeHints } from './missing-type-hints.ts';
import { modelDefaultEvaluatedOnce } from './model-default-evaluated-once.ts';
import { naiveUtcDatetime } from './naive-utc-datetime.ts';
import { nestedEventLoop } from './nested-event-loop.ts';
import { noContentWithBody } from './no-content-with-body.ts';
import { pathParameterMismatch } from './path-parameter-mismatch.ts';
import { pathTraversal } from './path-traversal.ts';
import { possiblyUnbound } from './possibly-unbound.ts';
import { pydanticV1Api } from './pydantic-v1-api.ts';
import { pythonOperatorInSqlFilter } from './python-operator-in-sql-filter.ts';
import { queryInLoop } from './query-in-loop.ts';
import { requestWithoutTimeout } from './request-without-timeout.ts';
import { responseExposesPassword } from './response-exposes-password.ts';
import { routeLacksGuard } from './route-lacks-guard.ts';
import { routeShadowed } from './route-shadowed.ts';
import { shellInjection } from './shell-injection.ts';
import { sqlStringInterpolation } from './sql-string-interpolation.ts';
import { ssrfFromRequest } from './ssrf-from-request.ts';
import { statusCodeInBody } from './status-code-in-body.ts';
import { stringConcatenationInLoop } from './string-concatenation-in-loop.ts';
import { syncDbInAsyncRoute } from './sync-db-in-async-route.ts';
import { timingUnsafeCompare } from './timing-unsafe-compare.ts';
import { tlsVerificationDisabled } from './tls-verification-disabled.ts';
import { unboundedLimit } from './unbounded-limit.ts';
import { uncheckedNone } from './unchecked-none.ts';
import { unclosedConnection } from './unclosed-connection.ts';
import { unsafeDeserialization } from './unsafe-deserialization.ts';
import { unvalidatedBody } from './unvalidated-body.ts';
import { validatorReturnsNothing } from './validator-returns-nothing.ts';
import { weakPasswordHash } from './weak-password-hash.ts';
import { yieldDependencyNoFinally } from './yield-dependency-no-finally.ts';

export const RULES: readonly Rule[] = [
  backgroundTaskCalled,
  bareExcept,
  blockingHelperInAsync,
  blockingHttpInAsync,
  callMisfit,
  coroutineNeverAwaited,
  corsWildcardCredentials,
  danglingTask,
  dependsCalled,
  deprecatedOnEvent,
  exceptionNotRaised,
  exceptionTextLeaked,
  hardcodedSecret,
  httpClientPerRequest,
  httpExceptionReturned,
  httpExceptionSwallowed,
  independentAwaitsInLoop,
  indexLoop,
  insecureRandomToken,
  jwtUnverified,
  localTimeAsUtc,
  missingResponseModel,
  missingRollback,
  missingTypeHints,
  modelDefaultEvaluatedOnce,
  naiveUtcDatetime,
  nestedEventLoop,
  noContentWithBody,
  pathParameterMismatch,
  pathTraversal,
  possiblyUnbound,
  pydanticV1Api,
  pythonOperatorInSqlFilter,
  queryInLoop,
  requestWithoutTimeout,
  responseExposesPassword,
  routeLacksGuard,
  routeShadowed,
  shellInjection,
  sqlStringInterpolation,
  ssrfFromRequest,
  statusCodeInBody,
  stringConcatenationInLoop,
  syncDbInAsyncRoute,
  timingUnsafeCompare,
  tlsVerificationDisabled,
  unboundedLimit,
  uncheckedNone,
  unclosedConnection,
  unsafeDeserialization,
  unvalidatedBody,
  validatorReturnsNothing,
  weakPasswordHash,
  yieldDependencyNoFinally,
];
