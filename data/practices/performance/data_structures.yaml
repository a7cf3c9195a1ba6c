title: Choose the collection for the operation
keywords: [set, deque, lookup, membership, complexity, slow list]
description: >-
  `in` on a list reads every item, so inside a loop it takes quadratic time. A set or a dict answers in constant time.
  Likewise, use a `deque` to take from the front, `heapq` for the smallest few, and `Counter` to count.
bad: |
  def not_yet_invited(guests: list[str], invited: list[str]) -> list[str]:
      return [guest for guest in guests if guest not in invited]
good: |
  def not_yet_invited(guests: list[str], invited: list[str]) -> list[str]:
      known = set(invited)
      return [guest for guest in guests if guest not in known]
trade_offs: >-
  A set takes more memory, has no order and needs hashable items. Building one for a single look-up gains nothing.
links:
  - https://docs.python.org/3/library/collections.html
  - https://wiki.python.org/moin/TimeComplexity
related:
  - performance/profiling
  - general_coding/dictionaries
