import type { Refinement } from '../rule.ts';
import { boundElsewhere } from './bound-elsewhere.ts';
import { bracedLogMessage } from './braced-log-message.ts';
import { broadExcept } from './broad-except.ts';
import { deliberateUse } from './deliberate-use.ts';
import { dynamicCode } from './dynamic-code.ts';
import { finallyAfterCatchAll } from './finally-after-catch-all.ts';
import { forwardReference } from './forward-reference.ts';
import { loopClosure } from './loop-closure.ts';
import { mappingFormat } from './mapping-format.ts';
import { mutableDefault } from './mutable-default.ts';
import { naiveTime } from './naive-time.ts';
import { optionalInsecurity } from './optional-insecurity.ts';
import { ownYamlLoader } from './own-yaml-loader.ts';
import { passedOptions } from './passed-options.ts';
import { remoteDebugging } from './remote-debugging.ts';
import { sameOutcome } from './same-outcome.ts';
import { sqlComparison } from './sql-comparison.ts';
import { usageReport } from './usage-report.ts';

export const REFINEMENTS: readonly Refinement[] = [
  boundElsewhere,
  bracedLogMessage,
  broadExcept,
  deliberateUse,
  dynamicCode,
  finallyAfterCatchAll,
  forwardReference,
  loopClosure,
  mappingFormat,
  mutableDefault,
  naiveTime,
  optionalInsecurity,
  ownYamlLoader,
  passedOptions,
  remoteDebugging,
  sameOutcome,
  sqlComparison,
  usageReport,
];
