title: Never run text as code
keywords: [eval, new Function, code injection]
description: >-
  `eval` runs whatever it is given with all the rights of the program. Parse data with `JSON.parse`, and choose
  behaviour from a table of functions.
bad: |
  export function readSettings(text) {
    return eval('(' + text + ')');
  }
good: |
  export function readSettings(text) {
    return JSON.parse(text);
  }
trade_offs: >-
  JSON is stricter than JavaScript: it has no comments and no unquoted keys.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/eval#never_use_direct_eval!
related: [javascript/html_escaping]
