title: Define each key, member and case once
keywords: [duplicate key, repeated case, overwritten]
description: >-
  When an object key or a class member appears twice, the later one silently wins. When a `case` or an `else if`
  repeats, the later one never runs. Both usually come from a copy that was not finished or from a merge.
bad: |
  export const limits = {
    upload: 10,
    download: 50,
    upload: 25,
  };
good: |
  export const limits = {
    upload: 25,
    download: 50,
  };
trade_offs: >-
  The version in force today may not be the one that was meant, so check the history before deleting either.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Object_initializer#duplicate_property_names
related: [javascript/unreachable_code]
