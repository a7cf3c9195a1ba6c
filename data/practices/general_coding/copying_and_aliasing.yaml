title: Know when two names share one object
keywords: [deep copy, shallow copy, reference, mutation, shared list]
description: >-
  Assignment never copies. `dict.fromkeys(keys, [])` and `[[]] * n` put the same list in every slot, so a change to
  one shows in all. Build each value in a comprehension.
bad: |
  def empty_queues(names: list[str]) -> dict[str, list[int]]:
      return dict.fromkeys(names, [])
good: |
  def empty_queues(names: list[str]) -> dict[str, list[int]]:
      return {name: [] for name in names}
trade_offs: >-
  Sharing is harmless for immutable values. `copy.deepcopy` separates nested data completely, but is slow.
links:
  - https://docs.python.org/3/faq/programming.html#how-do-i-create-a-multidimensional-list
  - https://docs.python.org/3/library/copy.html
related:
  - general_coding/mutable_default_arguments
