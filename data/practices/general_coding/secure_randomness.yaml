title: Make tokens with the secrets module
keywords: [random, predictable, session id, reset token, cryptographic]
description: >-
  `random` is built for simulation: its future output can be computed from enough of its past. Session ids, reset
  links, one-time codes and passwords need the operating system's generator, which `secrets` uses.
bad: |
  import random


  def new_login_code() -> str:
      return f"{random.randrange(1_000_000):06d}"
good: |
  import secrets


  def new_login_code() -> str:
      return f"{secrets.randbelow(1_000_000):06d}"
trade_offs: >-
  It cannot be seeded, so tests must inject the value. A short code also needs an expiry and a limit on attempts.
  `random` stays right for jitter, sampling and games.
links:
  - https://docs.python.org/3/library/secrets.html
related:
  - general_coding/constant_time_comparison
  - general_coding/secrets_management
