title: Clean up a yield dependency in finally
keywords: [teardown, close the session, connection leak]
description: >-
  When a route raises, even an `HTTPException`, the exception is raised again at the dependency's `yield`. Code after
  a bare `yield` is skipped, so each error leaks a connection until the pool is empty. The same holds in a
  `contextmanager`.
bad: |
  import sqlite3
  from collections.abc import Iterator


  def get_connection() -> Iterator[sqlite3.Connection]:
      connection = sqlite3.connect("app.db", check_same_thread=False)
      yield connection
      connection.close()
good: |
  import sqlite3
  from collections.abc import Iterator


  def get_connection() -> Iterator[sqlite3.Connection]:
      connection = sqlite3.connect("app.db", check_same_thread=False)
      try:
          yield connection
      finally:
          connection.close()
trade_offs: >-
  A `with` statement is shorter where the resource supports one. If you catch an exception at the `yield`, raise it
  again, or the error is lost.
links:
  - https://fastapi.tiangolo.com/tutorial/dependencies/dependencies-with-yield/
related:
  - fastapi_specific/dependency_injection
  - general_coding/context_managers
