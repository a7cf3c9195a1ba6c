task: The document on the heating elements was lost. Make every reference hold.
example: knowledge-base
seed:
  - remove: data/components
finds:
  - link data/log/EVT-0001-first-firing.md:5 CMP-0001
  - link data/log/EVT-0002-cool-bottom-shelf.md:5 CMP-0001
  - link data/state.yaml:14 CMP-0001
solution:
  - { file: data/components/CMP-0001-elements.md, write: "# Heating elements\n" }
