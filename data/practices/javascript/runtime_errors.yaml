title: Do not write what the engine will refuse
keywords: [TypeError, ReferenceError, assign to const, super]
description: >-
  JavaScript reports little before it runs. Assigning to a constant or an import, using `this` before `super()`, or an
  invalid regular expression all load without complaint, and throw only when that line is reached, often in
  production.
bad: |
  export function total(prices) {
    const sum = 0;
    for (const price of prices) sum += price;
    return sum;
  }
good: |
  export function total(prices) {
    let sum = 0;
    for (const price of prices) sum += price;
    return sum;
  }
trade_offs: >-
  A linter sees one file at a time. A type checker finds more of these, at the cost of a build step.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Errors
related: [javascript/unknown_over_any]
