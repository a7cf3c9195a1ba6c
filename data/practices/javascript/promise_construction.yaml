title: Keep new Promise for wrapping callbacks
keywords: [async executor, promisify, resolve, reject]
description: >-
  An async function already returns a promise. Passing one to `new Promise` loses any error that it throws, and the
  outer promise then never settles.
bad: |
  export function loadUser(api, id) {
    return new Promise(async (resolve) => {
      const user = await api.user(id);
      resolve(user.profile);
    });
  }
good: |
  export async function loadUser(api, id) {
    const user = await api.user(id);
    return user.profile;
  }
trade_offs: >-
  Events and callbacks still need `new Promise`. Keep its executor synchronous and pass errors to `reject`.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Promise/Promise
related: [javascript/awaiting_promises]
