title: Verify a token before you trust its claims
keywords: [JWT, signature, expiry, algorithm, decode]
description: >-
  Anyone can write a JWT. Only its signature shows who did. Decode with your key and a fixed list of algorithms,
  require an expiry, and check the audience.
bad: |
  import jwt


  def subject_of(token: str) -> str:
      return jwt.decode(token, options={"verify_signature": False})["sub"]
good: |
  import jwt


  def subject_of(token: str, public_key: str) -> str:
      claims = jwt.decode(token, public_key, algorithms=["RS256"], audience="shop", options={"require": ["exp", "sub"]})
      return claims["sub"]
trade_offs: >-
  A signed token stays valid until it expires, so keep its life short. Reading the unverified issuer or key id to
  choose the key is fine, if verification follows.
links:
  - https://pyjwt.readthedocs.io/en/stable/usage.html
  - https://fastapi.tiangolo.com/tutorial/security/oauth2-jwt/
related:
  - general_coding/secrets_management
  - fastapi_specific/dependency_injection
