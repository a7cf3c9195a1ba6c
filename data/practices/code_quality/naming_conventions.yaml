title: Follow the naming conventions of PEP 8
keywords: [snake_case, camelCase, variable names, style]
description: >-
  The shape of a name tells a Python reader what it is: `CapWords` for classes, `snake_case` for functions and
  variables, `UPPER_CASE` for constants, and a leading underscore for what is internal. Choose words that say what the
  thing holds, with its unit.
bad: |
  class retry_policy:
      def GetT(self, n: int) -> float:
          return 0.5 * 2**n
good: |
  class RetryPolicy:
      def delay_seconds(self, attempt: int) -> float:
          return 0.5 * 2**attempt
trade_offs: >-
  Renaming a public name breaks its users. Where a framework or the surrounding code has another convention,
  consistency matters more.
links:
  - https://peps.python.org/pep-0008/#naming-conventions
related:
  - code_quality/docstrings
  - code_quality/magic_values
