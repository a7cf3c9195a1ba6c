title: Throw Error objects
keywords: [throw a string, stack trace, cause]
description: >-
  Only an `Error` carries a stack, and handlers expect its `message`. A thrown string loses both, and an error that is
  created but not thrown stops nothing. When wrapping an error, pass the original as `cause`.
bad: |
  export function withdraw(balance, amount) {
    if (amount > balance) throw 'not enough money';
    return balance - amount;
  }
good: |
  export function withdraw(balance, amount) {
    if (amount > balance) throw new RangeError('The amount is more than the balance');
    return balance - amount;
  }
trade_offs: >-
  Handlers that compared the caught value with a string must look at its class or message instead.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/throw
related: [javascript/catching_errors]
