title: Import what you use, by name
keywords: [wildcard, star import, unused import, circular import]
description: >-
  A star import hides where names come from and can replace one silently: `from os import *` replaces `open`. An
  unused import costs start-up time and suggests a dependency that is not there. Keep imports at the top, with the
  standard library first.
bad: |
  import sys
  from math import *


  def circle_area(radius: float) -> float:
      return pi * radius**2
good: |
  from math import pi


  def circle_area(radius: float) -> float:
      return pi * radius**2
trade_offs: >-
  Some imports exist for their effect, such as registering models; mark those with a comment. An import inside a
  function is right for a heavy or optional dependency.
links:
  - https://peps.python.org/pep-0008/#imports
related:
  - code_quality/dead_code
  - code_quality/static_analysis
