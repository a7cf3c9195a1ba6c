title: Count money in Decimal or in whole cents
keywords: [float, rounding, currency, price, precision]
description: >-
  Binary floats cannot hold most decimal fractions, so sums drift and rounding surprises. Build a `Decimal` from a
  string, since a float literal has lost the exact value already, and round once, with a stated rule.
bad: |
  from decimal import Decimal


  def with_tax(net: Decimal) -> Decimal:
      return net * Decimal(1.19)
good: |
  from decimal import ROUND_HALF_UP, Decimal


  def with_tax(net: Decimal) -> Decimal:
      return (net * Decimal("1.19")).quantize(Decimal("0.01"), rounding=ROUND_HALF_UP)
trade_offs: >-
  `Decimal` is slower than `float`, and JSON has no such type, so send it as a string. Measurements and statistics are
  fine as floats.
links:
  - https://docs.python.org/3/library/decimal.html
related:
  - general_coding/comparisons
