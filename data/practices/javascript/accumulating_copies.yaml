title: Do not copy the accumulator in a loop
keywords: [reduce, spread, quadratic, slow]
description: >-
  Spreading the result so far on every round copies all earlier items again, so the cost grows with the square of the
  input. Add to one result, or use a method that builds it.
bad: |
  export function byId(users) {
    return users.reduce((all, user) => ({ ...all, [user.id]: user }), {});
  }
good: |
  export function byId(users) {
    return Object.fromEntries(users.map((user) => [user.id, user]));
  }
trade_offs: >-
  For a handful of items the cost is nothing, and either form will do.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/reduce#when_to_not_use_reduce
related: [javascript/array_methods]
