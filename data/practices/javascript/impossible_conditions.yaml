title: Write conditions that can go both ways
keywords: [always true, always false, constant condition, NaN]
description: >-
  Some tests look right and always give one answer: `x === NaN`, `list === []`, `a < b < c`, a misspelt `typeof`
  result, or an assignment where a comparison was meant. The branch behind them is dead or unguarded, and no error
  says so.
bad: |
  export function parsePrice(text) {
    const price = Number(text);
    return price === NaN ? 0 : price;
  }
good: |
  export function parsePrice(text) {
    const price = Number(text);
    return Number.isNaN(price) ? 0 : price;
  }
trade_offs: >-
  Mending such a test brings a branch to life that has never run, so test that branch.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Number/isNaN
related: [javascript/strict_equality]
