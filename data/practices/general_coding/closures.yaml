title: Bind a loop variable when you create the closure
keywords: [lambda, late binding, captured variable]
description: >-
  A closure looks a variable up when it runs, not when it is made. Functions created in a loop and called afterwards
  all see the loop's last value. `functools.partial`, or a default argument, takes the value at once.
bad: |
  from collections.abc import Callable


  def make_scalers(factors: list[int]) -> list[Callable[[int], int]]:
      scalers = []
      for factor in factors:
          scalers.append(lambda value: value * factor)
      return scalers
good: |
  from collections.abc import Callable
  from functools import partial
  from operator import mul


  def make_scalers(factors: list[int]) -> list[Callable[[int], int]]:
      return [partial(mul, factor) for factor in factors]
trade_offs: >-
  A default argument is shorter, but a caller can override it by accident. A closure that is used up within the same
  round, such as a sort key, needs neither.
links:
  - https://docs.python.org/3/faq/programming.html#why-do-lambdas-defined-in-a-loop-with-different-values-all-return-the-same-result
related:
  - general_coding/iteration
