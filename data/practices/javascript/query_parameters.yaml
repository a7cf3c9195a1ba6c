title: Pass SQL values as parameters
keywords: [SQL injection, prepared statement, template literal, database]
description: >-
  A value that is formatted into SQL can end its quotes and add commands of its own. A parameter travels apart from
  the statement, and is never read as SQL.
bad: |
  export function findUser(db, email) {
    return db.query(`SELECT id FROM users WHERE email = '${email}'`);
  }
good: |
  export function findUser(db, email) {
    return db.query('SELECT id FROM users WHERE email = $1', [email]);
  }
trade_offs: >-
  Names of tables and columns cannot be parameters; choose them from a fixed list. Placeholders differ by driver.
links:
  - https://node-postgres.com/features/queries#parameterized-query
related: [javascript/child_processes]
