title: Let a linter and a type checker read the code first
keywords: [mypy, pyright, ruff, lint, undefined name, syntax error]
description: >-
  Python finds a misspelt name, a wrong format string or a call with too few arguments only when that line runs, and
  error paths rarely run before production. A linter and a type checker find them in seconds. Run both in the editor
  and in CI, and silence a single line by its code, with the reason.
bad: |
  def average(values: list[float]) -> float:
      if not values:
          raise ValueError(f"cannot average {valeus!r}")
      return sum(values) / len(values)
good: |
  def average(values: list[float]) -> float:
      if not values:
          raise ValueError(f"cannot average {values!r}")
      return sum(values) / len(values)
trade_offs: >-
  Names created at run time are invisible to these tools and need a declaration or an ignore. In an old codebase,
  start with the rules that find bugs and add style rules later.
links:
  - https://docs.astral.sh/ruff/linter/
  - https://mypy.readthedocs.io/en/stable/existing_code.html
related:
  - general_coding/type_hints
  - code_quality/dead_code
