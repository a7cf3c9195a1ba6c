title: Loop over items, not over indexes
keywords: [enumerate, zip, range len, modify a list while looping]
description: >-
  `for item in items` says what is meant, works on any iterable and cannot be off by one. Use `enumerate` when you
  need the position too, and `zip(..., strict=True)` to walk two sequences of the same length.
bad: |
  def show(names: list[str]) -> None:
      for index in range(len(names)):
          print(names[index].title())
good: |
  def show(names: list[str]) -> None:
      for name in names:
          print(name.title())
trade_offs: >-
  Indexes are still right for changing a list in place or looking at neighbours. Never add or remove items of the
  collection that you are looping over.
links:
  - https://docs.python.org/3/tutorial/datastructures.html#looping-techniques
related:
  - performance/list_comprehensions
  - performance/generators
