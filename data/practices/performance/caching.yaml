title: Cache pure functions, with a bound
keywords: [memoize, lru_cache, repeated computation, expensive]
description: >-
  `functools.lru_cache` saves repeating a costly call whose result depends only on its arguments. On a method, the
  cache belongs to the class and holds on to each `self`, so instances are not freed. Use `cached_property` for a
  value of one instance.
bad: |
  from functools import cache


  class Document:
      def __init__(self, text: str) -> None:
          self.text = text

      @cache
      def vocabulary(self) -> frozenset[str]:
          return frozenset(self.text.lower().split())
good: |
  from functools import cached_property


  class Document:
      def __init__(self, text: str) -> None:
          self.text = text

      @cached_property
      def vocabulary(self) -> frozenset[str]:
          return frozenset(self.text.lower().split())
trade_offs: >-
  A cached value goes stale when its source changes, is shared by all callers, and exists once in each process. On an
  `async def`, these decorators cache a coroutine that can be awaited only once.
links:
  - https://docs.python.org/3/library/functools.html#functools.lru_cache
  - https://docs.python.org/3/faq/programming.html#how-do-i-cache-method-calls
related:
  - performance/profiling
