title: Compare secrets in constant time
keywords: [timing attack, compare_digest, HMAC signature, side channel]
description: >-
  `==` stops at the first byte that differs, so the time that it takes tells a patient caller how much of a guess was
  right. Use `hmac.compare_digest` for signatures, API keys and tokens.
bad: |
  import hmac


  def is_authentic(key: bytes, body: bytes, signature: str) -> bool:
      return signature == hmac.new(key, body, "sha256").hexdigest()
good: |
  import hmac


  def is_authentic(key: bytes, body: bytes, signature: str) -> bool:
      expected = hmac.new(key, body, "sha256").hexdigest()
      return hmac.compare_digest(signature.encode(), expected.encode())
trade_offs: >-
  Both sides must be bytes, or ASCII strings. It raises `TypeError` for `None` or other text, so check and encode what
  a client sent first.
links:
  - https://docs.python.org/3/library/hmac.html#hmac.compare_digest
related:
  - general_coding/secure_randomness
  - fastapi_specific/jwt_authentication
