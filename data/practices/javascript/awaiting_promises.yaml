title: Await a promise, or handle its failure
keywords: [floating promise, unhandled rejection, missing await]
description: >-
  A promise that nobody awaits lets the next line run too early, and its rejection ends a Node process. Await it. If
  it should run in the background, attach a `catch`.
bad: |
  async function save(order, store) {
    await store.put(order);
  }

  export async function checkout(order, store) {
    save(order, store);
    return 'saved';
  }
good: |
  async function save(order, store) {
    await store.put(order);
  }

  export async function checkout(order, store) {
    await save(order, store);
    return 'saved';
  }
trade_offs: >-
  Waiting makes the caller as slow as the work. Background work is faster but can be lost when the process ends.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Guide/Using_promises
related: [javascript/async_iteration, javascript/promise_construction]
