title: Keep secrets out of the source
keywords: [hardcoded password, API key, credentials, token, committed]
description: >-
  A password or key in the code is known to everyone who can read the repository, its history or a built image. Read
  it from the environment or a secret store, and fail at start-up if it is missing: a fallback value ends up in
  production.
bad: |
  import smtplib

  SMTP_PASSWORD = "winter-garden-42"


  def sign_in(server: smtplib.SMTP) -> None:
      server.login("mailer", SMTP_PASSWORD)
good: |
  import os
  import smtplib

  SMTP_PASSWORD = os.environ["SMTP_PASSWORD"]


  def sign_in(server: smtplib.SMTP) -> None:
      server.login("mailer", SMTP_PASSWORD)
trade_offs: >-
  Every environment now needs the value set; an ignored `.env` file serves in development. A secret that was ever
  committed must be replaced, not just removed.
links:
  - https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
  - https://docs.python.org/3/library/os.html#os.environ
related:
  - fastapi_specific/settings
  - general_coding/secure_randomness
