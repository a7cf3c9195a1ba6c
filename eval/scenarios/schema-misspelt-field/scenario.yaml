task: Make the state valid without losing the date.
example: knowledge-base
seed:
  - { file: data/state.yaml, replace: "updated:", with: "updatd:" }
finds:
  - "schema data/state.yaml:2: updatd is not a field that the schema allows."
  - "schema data/state.yaml:2: updated is required, but missing."
solution:
  - { call: update_state, arguments: { changes: { updatd: null, updated: 2026-02-09 } } }
