task: The choice of httpx still stands. Make its record valid.
example: shop-fixed
seed:
  - { file: docs/adr/0002-use-httpx.md, replace: Accepted, with: Superseded by ADR-0007 }
finds:
  - record docs/adr/0002-use-httpx.md:7 dead-link
solution:
  - { file: docs/adr/0002-use-httpx.md, replace: Superseded by ADR-0007, with: Accepted }
