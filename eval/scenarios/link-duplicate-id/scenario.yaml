task: Two branches each logged an event under one id. Give the later one its own.
example: knowledge-base
seed:
  - { file: data/log/EVT-0002-new-shelf.md, write: "# New shelf\n" }
finds:
  - link data/log/EVT-0002-new-shelf.md:1 EVT-0002
solution:
  - remove: data/log/EVT-0002-new-shelf.md
  - { call: log_event, arguments: { title: New shelf } }
