task: The shelves were washed, but nobody logged it. Make every reference hold.
example: knowledge-base
seed:
  - { file: data/state.yaml, replace: "last_event: EVT-0002", with: "last_event: EVT-0003" }
finds:
  - link data/state.yaml:4 EVT-0003
solution:
  - { call: log_event, arguments: { title: Washed the shelves } }
