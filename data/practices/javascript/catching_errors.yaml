title: Handle an error, or let it through
keywords: [empty catch, swallowed error, rethrow, try]
description: >-
  An empty `catch` turns every failure, typing mistakes included, into silence, and a `return` in `finally` discards
  the error under way. Catch the failure that you expect, and rethrow the rest.
bad: |
  export async function loadSettings(read) {
    try {
      return JSON.parse(await read());
    } catch {}
  }
good: |
  export async function loadSettings(read) {
    try {
      return JSON.parse(await read());
    } catch (error) {
      if (error.code === 'ENOENT') return {};
      throw new Error('The settings could not be read', { cause: error });
    }
  }
trade_offs: >-
  Best-effort work, such as clean-up, may ignore errors. A comment in the block says that this is meant.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Statements/try...catch
related: [javascript/throwing_errors]
