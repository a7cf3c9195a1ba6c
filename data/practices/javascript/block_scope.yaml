title: Declare with const, or else let
keywords: [var, hoisting, reassign]
description: >-
  `var` belongs to the whole function and exists before its line runs, so callbacks made in a loop share one variable.
  `const` and `let` belong to their block. `const` also tells the reader that the name keeps its value.
bad: |
  export function schedule(tasks) {
    for (var index = 0; index < tasks.length; index++) {
      setTimeout(() => tasks[index].run());
    }
  }
good: |
  export function schedule(tasks) {
    for (const task of tasks) {
      setTimeout(() => task.run());
    }
  }
trade_offs: >-
  `const` fixes the binding, not the object behind it. Changing `var` breaks code that used the name outside its
  block.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/const
related: [javascript/immutability]
