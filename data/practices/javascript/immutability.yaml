title: Leave the caller's data unchanged
keywords: [mutate an argument, side effect, in place, readonly]
description: >-
  `sort`, `reverse` and `splice` change their array in place, so a function that uses them on an argument changes its
  caller's data. `toSorted` and its kin return a copy. Give numbers a comparator, or they are sorted as text.
bad: |
  export function cheapest(prices) {
    return prices.sort()[0];
  }
good: |
  export function cheapest(prices) {
    return prices.toSorted((a, b) => a - b)[0];
  }
trade_offs: >-
  Each copy costs memory, and `toSorted` needs Node 20 or a browser from 2023.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/toSorted
related: [javascript/array_methods]
