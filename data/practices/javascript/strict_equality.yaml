title: Compare without coercion
keywords: [triple equals, double equals, loose equality]
description: >-
  `==` converts its operands first, so `0 == ''` and `'1' == 1` are true. `===` compares values as they are. The one
  useful loose test is `value == null`, which matches both `null` and `undefined`.
bad: |
  export function isEmpty(count) {
    return count == '';
  }
good: |
  export function isEmpty(count) {
    return count === 0;
  }
trade_offs: >-
  Code that relied on coercion, such as comparing a query string with a number, needs an explicit conversion.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Strict_equality
related: [javascript/impossible_conditions]
