task: There are no spare parts in stock. Give the new schema its data.
example: knowledge-base
seed:
  - { file: schemas/spares.schema.json, write: '{ "type": "array" }' }
finds:
  - schema data/spares.yaml does not exist.
solution:
  - { file: data/spares.yaml, write: "[]\n" }
