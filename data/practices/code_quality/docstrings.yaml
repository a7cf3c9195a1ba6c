title: Write docstrings that say what the signature cannot
keywords: [documentation, comments, PEP 257]
description: >-
  Documentation of a public function starts with one line on what it does, followed by what a caller could not guess:
  units, edge cases, side effects and exceptions. Repeating the name and the types adds nothing. Comments are for why.
bad: |
  def split_bill(cents: int, people: int) -> list[int]:
      """Split bill. Takes cents (int) and people (int), returns a list."""
      share, extra = divmod(cents, people)
      return [share + (index < extra) for index in range(people)]
good: |
  def split_bill(cents: int, people: int) -> list[int]:
      """Divide an amount into shares that add up to it exactly.

      The first shares are one cent larger when it does not divide evenly.

      Raises:
          ZeroDivisionError: If there are no people.
      """
      share, extra = divmod(cents, people)
      return [share + (index < extra) for index in range(people)]
trade_offs: >-
  A docstring that is out of date is worse than none. A small private helper with a good name needs none. FastAPI
  publishes a route's docstring in the API's documentation.
links:
  - https://peps.python.org/pep-0257/
related:
  - code_quality/naming_conventions
  - general_coding/type_hints
