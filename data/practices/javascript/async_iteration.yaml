title: Do not give array methods async callbacks
keywords: [forEach, await in a callback, for of]
description: >-
  `forEach` drops the promises that its callback returns, and `filter` or `some` take any promise for true. Use
  `for...of` to work in sequence, or `map` with `Promise.all` to work at once.
bad: |
  export async function notifyAll(users, send) {
    users.forEach(async (user) => {
      await send(user);
    });
  }
good: |
  export async function notifyAll(users, send) {
    await Promise.all(users.map((user) => send(user)));
  }
trade_offs: >-
  `Promise.all` starts everything at once, which can overwhelm a service, and gives up at the first failure.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/forEach#description
related: [javascript/concurrent_promises]
