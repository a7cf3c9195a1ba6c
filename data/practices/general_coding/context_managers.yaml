title: Release resources with a with statement
keywords: [close a file, resource leak, open, lock]
description: >-
  A context manager closes a file, lock or connection on every way out of the block, exceptions included. A `close()`
  at the end of a function runs only when nothing went wrong. Write your own with `contextlib.contextmanager`.
bad: |
  import csv


  def count_rows(path: str) -> int:
      handle = open(path, newline="", encoding="utf-8")
      count = sum(1 for _ in csv.reader(handle))
      handle.close()
      return count
good: |
  import csv


  def count_rows(path: str) -> int:
      with open(path, newline="", encoding="utf-8") as handle:
          return sum(1 for _ in csv.reader(handle))
trade_offs: >-
  The resource lives only as long as the block. For a varying number of resources, or one that an object owns, use
  `contextlib.ExitStack`.
links:
  - https://docs.python.org/3/reference/compound_stmts.html#the-with-statement
  - https://docs.python.org/3/library/contextlib.html
related:
  - general_coding/finally_cleanup
  - fastapi_specific/yield_dependencies
