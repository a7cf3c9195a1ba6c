title: Start independent work together
keywords: [Promise.all, parallel, sequential awaits, waterfall]
description: >-
  Awaiting one call after another adds up their waits. `Promise.all` overlaps them, but only if it is given the
  promises: an `await` inside its list has already waited.
bad: |
  export async function dashboard(api) {
    return Promise.all([await api.orders(), await api.stock()]);
  }
good: |
  export async function dashboard(api) {
    return Promise.all([api.orders(), api.stock()]);
  }
trade_offs: >-
  Calls that depend on each other, or share one database connection, must stay in sequence.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Promise/all
related: [javascript/async_iteration]
