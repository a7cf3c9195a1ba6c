task: Mend the link between the two decision records.
example: shop-fixed
seed:
  - { file: docs/adr/0002-use-httpx.md, replace: they wait., with: "they wait. See [the layers](0001-layers.md)." }
finds:
  - record docs/adr/0002-use-httpx.md:11 dead-link
solution:
  - { file: docs/adr/0002-use-httpx.md, replace: 0001-layers, with: 0001-keep-the-domain-pure }
