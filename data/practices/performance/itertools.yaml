title: Flatten and batch with itertools
keywords: [chain, chunks, nested lists]
description: >-
  `sum(lists, [])` copies all that it has so far for every list, which takes quadratic time. `itertools.chain`
  flattens in one pass. The module also has `islice`, `pairwise` and, since Python 3.12, `batched`.
bad: |
  def all_tags(tag_lists: list[list[str]]) -> list[str]:
      return sum(tag_lists, [])
good: |
  from itertools import chain


  def all_tags(tag_lists: list[list[str]]) -> list[str]:
      return list(chain.from_iterable(tag_lists))
trade_offs: >-
  Its results are iterators that can be read once. A nested comprehension is as fast, and more familiar to some
  readers.
links:
  - https://docs.python.org/3/library/itertools.html
related:
  - performance/generators
  - performance/string_concatenation
