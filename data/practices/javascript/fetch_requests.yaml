title: Check the status of fetch, and bound its wait
keywords: [response.ok, timeout, AbortSignal, HTTP error]
description: >-
  `fetch` resolves on a 404 or a 500, and waits a long time for a silent server. Check `ok`, and pass a timeout
  signal. A body needs a method that can carry one.
bad: |
  export async function search(url, query) {
    const response = await fetch(url, { body: query });
    return response.json();
  }
good: |
  export async function search(url, query) {
    const response = await fetch(url, { method: 'POST', body: query, signal: AbortSignal.timeout(5000) });
    if (!response.ok) throw new Error(`The search failed with ${response.status}`);
    return response.json();
  }
trade_offs: >-
  The timeout also covers reading the body, so large downloads need a longer one.
links:
  - https://developer.mozilla.org/en-US/docs/Web/API/Fetch_API/Using_Fetch
related: [javascript/catching_errors]
