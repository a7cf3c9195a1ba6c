# Change this with update_state, which keeps the comments.
updated: 2026-02-09
current_firings: 163 # From the controller's counter.
last_event: EVT-0002

systems:
  elements: worn
  thermocouple: ok

open_issues:
  - id: R-001
    desc: The bottom shelf fires half a cone cool.
    severity: medium
    refs: [EVT-0002, CMP-0001]

pending:
  - Order a spare bottom element
  - Wash the shelves

next_action:
  objective: Measure the resistance of each element
  safety: Isolate the kiln first, as DOC-0001 describes.
