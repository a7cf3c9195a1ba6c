title: Build collections with comprehensions
keywords: [append in a loop, map, filter]
description: >-
  A list, set or dict comprehension says in one expression what the result holds, and is somewhat faster than calling
  `append` in a loop.
bad: |
  def long_words(words: list[str]) -> list[str]:
      result = []
      for word in words:
          if len(word) > 8:
              result.append(word.lower())
      return result
good: |
  def long_words(words: list[str]) -> list[str]:
      return [word.lower() for word in words if len(word) > 8]
trade_offs: >-
  With several loops or conditions, side effects or error handling, a plain loop is easier to read.
links:
  - https://docs.python.org/3/tutorial/datastructures.html#list-comprehensions
related:
  - performance/generators
  - general_coding/iteration
