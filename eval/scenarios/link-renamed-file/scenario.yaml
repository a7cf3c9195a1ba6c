task: A document was renamed. Make every reference hold.
example: knowledge-base
seed:
  - remove: data/docs
  - { file: data/docs/DOC-0001-lockout.md, write: "# Locking out the kiln\n" }
finds:
  - link data/log/EVT-0002-cool-bottom-shelf.md:11 ../docs/DOC-0001-isolation.md
solution:
  - { file: data/log/EVT-0002-cool-bottom-shelf.md, replace: isolation.md, with: lockout.md }
