task: Two branches each added a decision under one number. Give the one on money its own.
example: shop-fixed
seed:
  - file: docs/adr/0002-whole-cents.md
    write: &record |
      # Keep money in whole cents

      Date: 2025-05-02

      ## Status

      Accepted

      ## Context

      Totals in floating point were off by a cent.

      ## Decision

      Every amount is an integer of cents.

      ## Consequences

      Amounts are divided only for display.
finds:
  - record docs/adr/0002-whole-cents.md:1 duplicate-number
  - record docs/adr/0002-use-httpx.md:1 duplicate-number
solution:
  - remove: docs/adr/0002-whole-cents.md
  - { file: docs/adr/0003-whole-cents.md, write: *record }
