title: Give each key of a dict one entry
keywords: [duplicate key, KeyError, mapping]
description: >-
  A repeated key in a dict literal is no error: the last value silently wins. It usually comes from a copied line or a
  merge. The same happens in a comprehension whose key does not depend on the loop.
bad: |
  MEDIA_TYPES = {
      "csv": "text/csv",
      "json": "application/json",
      "csv": "text/tab-separated-values",
  }
good: |
  MEDIA_TYPES = {
      "csv": "text/csv",
      "json": "application/json",
      "tsv": "text/tab-separated-values",
  }
trade_offs: >-
  When a key really has several values, map it to a list, for example with `collections.defaultdict(list)`.
links:
  - https://docs.python.org/3/library/stdtypes.html#mapping-types-dict
related:
  - performance/data_structures
