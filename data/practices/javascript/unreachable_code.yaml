title: Remove code that does nothing
keywords: [dead code, unused variable, after return]
description: >-
  Statements after a `return`, variables that nobody reads and a forgotten `debugger` mislead the next reader, and
  often mark a step that was meant to happen. Version control remembers what is deleted.
bad: |
  export function close(connection) {
    return connection.id;
    connection.end();
  }
good: |
  export function close(connection) {
    connection.end();
    return connection.id;
  }
trade_offs: >-
  An unused import may be there for its side effects; then write it as `import 'name'`.
links:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Errors/Stmt_after_return
related: [javascript/duplicate_definitions]
