# The rule of the secret scanner, for files of any type. It shares its name with Python's, so one ignore serves both.
hardcoded-secret:
  severity: critical
  practice: general_coding/secrets_management
  recommendation: >-
    Read the secret from the environment or a secret store, and replace it: it stays in the repository's history.
  example: |
    # In a .env file that git ignores. The code reads the variable from its environment.
    API_TOKEN=
  areas: [security]
  akin: [S105, S106, S107]
