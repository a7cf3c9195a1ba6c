title: Follow an optional chain through
keywords: ["undefined", "null", cannot read property, nullish]
description: >-
  `?.` gives `undefined` when a link is missing. Spreading, calling or destructuring that result throws the very error
  that the chain was meant to avoid. Supply a fallback with `??`.
bad: |
  export function tagsOf(post) {
    return [...post?.tags];
  }
good: |
  export function tagsOf(post) {
    return [...(post?.tags ?? [])];
  }
trade_offs: >-
  A fallback can hide data that should have been there. Where absence is a bug, use a plain dot and let it fail.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/Optional_chaining
related: [javascript/runtime_errors]
