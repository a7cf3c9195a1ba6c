task: The kiln has been fired 163 times. Make the state valid.
example: knowledge-base
seed:
  - { file: data/state.yaml, replace: "163", with: '"163"' }
finds:
  - 'schema data/state.yaml:3: current_firings must be integer, but is the text "163".'
solution:
  - { call: update_state, arguments: { changes: { current_firings: 163 } } }
