title: Check arithmetic before it overflows
keywords: [wrap around, signed, unsigned, size_t, multiplication]
description: >-
  Signed overflow is undefined, so the compiler may delete a check made afterwards. An unsigned product wraps, and the
  block allocated from it is too small. `calloc` checks its multiplication.
bad: |
  #include <stdlib.h>

  double *make_samples(size_t count) {
      return malloc(count * sizeof(double));
  }
good: |
  #include <stdlib.h>

  double *make_samples(size_t count) {
      return calloc(count, sizeof(double));
  }
trade_offs: >-
  `calloc` also zeroes the memory. For other sums, compare with the limit first or use `ckd_add` from C23.
links:
  - https://en.cppreference.com/w/c/memory/calloc
related: [c/allocation_failure]
