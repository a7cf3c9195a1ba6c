task: The elements are worn. Make the state say so validly.
example: knowledge-base
seed:
  - { file: data/state.yaml, replace: "elements: worn", with: "elements: tired" }
finds:
  - 'schema data/state.yaml:7: systems.elements must be one of "ok", "worn", "failed", but is "tired".'
solution:
  - { call: update_state, arguments: { changes: { systems: { elements: worn } } } }
