task: The inspection compares with the first firing. Make every reference hold.
example: knowledge-base
seed:
  - { file: data/log/EVT-0002-cool-bottom-shelf.md, replace: EVT-0001, with: EVT-0010 }
finds:
  - link data/log/EVT-0002-cool-bottom-shelf.md:10 EVT-0010
solution:
  - { file: data/log/EVT-0002-cool-bottom-shelf.md, replace: EVT-0010, with: EVT-0001 }
