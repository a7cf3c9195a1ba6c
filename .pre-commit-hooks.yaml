# The first two take file names rather than --staged, so that `pre-commit run --all-files` reviews something.
- id: bylaw
  name: bylaw
  description: Review code against the team's architecture decisions and coding standards.
  entry: bylaw review
  language: node
  require_serial: true
- id: bylaw-system
  name: bylaw
  description: The same, with the Bylaw that is on the PATH.
  entry: bylaw review
  language: system
  require_serial: true
- id: bylaw-commit-message
  name: bylaw
  description: Check a commit's message against the team's commit-message rules.
  entry: bylaw rules message
  language: node
  stages: [commit-msg]
