title: Record architecture decisions
context: >-
  People and coding agents who change this project need to know what has been decided and why.
  Without a record, the reasons are lost and the same questions are settled again.
decision: >-
  We keep each significant decision as a short file in this folder. Where a decision can be checked,
  its record holds a block of rules, and `bylaw review` checks the code against them.
consequences: >-
  Changing a decision takes a new record that supersedes the old one. The old record stays as history,
  and its rules stop applying.
