title: Measure before you optimise
keywords: [slow, bottleneck, cProfile, benchmark, performance]
description: >-
  Most of a program's time goes to a few places, and rarely the ones that you expect. A profile of realistic input
  shows them. One reading of the wall clock shows neither where the time went nor how much of it was noise.
bad: |
  import time
  from collections.abc import Callable


  def investigate(work: Callable[[], object]) -> None:
      started = time.time()
      work()
      print(time.time() - started)
good: |
  import cProfile
  import pstats
  from collections.abc import Callable


  def investigate(work: Callable[[], object]) -> None:
      with cProfile.Profile() as profile:
          work()
      pstats.Stats(profile).sort_stats("cumulative").print_stats(15)
trade_offs: >-
  `cProfile` slows calls down, and so overstates small functions. Use a sampling profiler in production, and `timeit`
  to compare two snippets.
links:
  - https://docs.python.org/3/library/profile.html
  - https://docs.python.org/3/library/timeit.html
related:
  - performance/caching
  - performance/data_structures
