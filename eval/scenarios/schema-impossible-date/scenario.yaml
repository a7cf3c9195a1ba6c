task: The kiln was commissioned on the day of its first firing. Make the identity valid.
example: knowledge-base
seed:
  - { file: data/identity.yaml, replace: 2024-03-11, with: 2024-02-31 }
finds:
  - 'schema data/identity.yaml:5: asset.commissioned must match format "date", but is "2024-02-31".'
solution:
  - { file: data/identity.yaml, replace: 2024-02-31, with: 2024-03-11 }
