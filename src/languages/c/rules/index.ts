import type { TreeRule } from '../../tree-rule.ts';
import { assignmentInCondition } from './assignment-in-condition.ts';
import { commandInjection } from './command-injection.ts';
import { formatString } from './format-string.ts';
import { localAddressReturned } from './local-address-returned.ts';
import { offByOne } from './off-by-one.ts';
import { reallocLosesBlock } from './realloc-loses-block.ts';
import { resourceLeak } from './resource-leak.ts';
import { sizeofPointer } from './sizeof-pointer.ts';
import { stringComparedByAddress } from './string-compared-by-address.ts';
import { syntaxError } from './syntax-error.ts';
import { unboundedCopy } from './unbounded-copy.ts';
import { uncheckedAllocation } from './unchecked-allocation.ts';
import { useAfterFree } from './use-after-free.ts';

export const C_RULES: readonly TreeRule[] = [
  assignmentInCondition,
  commandInjection,
  formatString,
  localAddressReturned,
  offByOne,
  reallocLosesBlock,
  resourceLeak,
  sizeofPointer,
  stringComparedByAddress,
  syntaxError,
  unboundedCopy,
  uncheckedAllocation,
  useAfterFree,
];
