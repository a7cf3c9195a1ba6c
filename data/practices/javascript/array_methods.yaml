title: Use array methods as they are defined
keywords: [map, filter, sort, reduce, callback return]
description: >-
  `map`, `filter` and `reduce` need a value from every call of their callback; braces without a `return` give
  `undefined`. `fill` puts one and the same object in every place.
bad: |
  export function names(users) {
    return users.filter((user) => {
      user.active;
    });
  }
good: |
  export function names(users) {
    return users.filter((user) => user.active);
  }
trade_offs: >-
  When the callback only has effects, a `for...of` loop says so more clearly.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array#iterative_methods
related: [javascript/accumulating_copies]
