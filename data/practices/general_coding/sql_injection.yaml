title: Pass values to SQL as parameters
keywords: [SQLi, prepared statement, parameterized query, escaping, database]
description: >-
  A value formatted into a statement becomes part of it: one quote ends the string and the rest runs as SQL. A
  parameter travels apart from the statement and is only ever data. This holds for SQLAlchemy's `text()` as well.
bad: |
  import sqlite3


  def titles_by(connection: sqlite3.Connection, author: str) -> list[str]:
      rows = connection.execute(f"SELECT title FROM books WHERE author = '{author}'")
      return [title for (title,) in rows]
good: |
  import sqlite3


  def titles_by(connection: sqlite3.Connection, author: str) -> list[str]:
      rows = connection.execute("SELECT title FROM books WHERE author = ?", (author,))
      return [title for (title,) in rows]
trade_offs: >-
  Table names, column names and sort directions cannot be parameters. Look them up in a fixed mapping. The placeholder
  differs by driver: `?`, `%s`, `$1` or `:name`.
links:
  - https://docs.python.org/3/library/sqlite3.html#sqlite3-placeholders
  - https://cheatsheetseries.owasp.org/cheatsheets/SQL_Injection_Prevention_Cheat_Sheet.html
related:
  - general_coding/sqlalchemy_filters
