title: Use processes for work that is bound by the CPU
keywords: [GIL, multiprocessing, threads, cores, heavy computation]
description: >-
  In the standard build of CPython only one thread runs Python code at a time, so threads do not speed up computation.
  A process pool uses every core.
bad: |
  from concurrent.futures import ThreadPoolExecutor

  from app.routing import shortest_tour


  def plan_all(depots: list[str]) -> list[float]:
      with ThreadPoolExecutor() as pool:
          return list(pool.map(shortest_tour, depots))
good: |
  from concurrent.futures import ProcessPoolExecutor

  from app.routing import shortest_tour


  def plan_all(depots: list[str]) -> list[float]:
      with ProcessPoolExecutor() as pool:
          return list(pool.map(shortest_tour, depots))
trade_offs: >-
  Arguments and results are pickled and processes take time to start, so each job must be large enough to pay for
  that. Libraries that release the lock, such as NumPy, do gain from threads.
links:
  - https://docs.python.org/3/library/concurrent.futures.html#processpoolexecutor
related:
  - performance/blocking_calls
  - performance/profiling
