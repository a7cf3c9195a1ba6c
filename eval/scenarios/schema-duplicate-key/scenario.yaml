task: A merge left two counts in the state. Keep the higher.
example: knowledge-base
seed:
  - { file: data/state.yaml, replace: "last_event:", with: "current_firings: 160\nlast_event:" }
finds:
  - 'schema data/state.yaml:4: duplicate key "current_firings".'
solution:
  - { file: data/state.yaml, replace: "current_firings: 160\n", with: "" }
