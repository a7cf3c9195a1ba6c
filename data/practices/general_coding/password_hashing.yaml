title: Hash passwords with a slow, salted algorithm
keywords: [store passwords, bcrypt, argon2, scrypt, md5, sha1]
description: >-
  MD5 and the SHA family are designed to be fast, so a stolen table of such hashes can be guessed at billions a
  second. Argon2, scrypt and bcrypt are slow on purpose and salt each password. Use a library that stores the
  parameters with the hash.
bad: |
  import hashlib


  def hash_password(password: str) -> str:
      return hashlib.sha256(password.encode()).hexdigest()
good: |
  from argon2 import PasswordHasher

  hasher = PasswordHasher()


  def hash_password(password: str) -> str:
      return hasher.hash(password)
trade_offs: >-
  Each login costs tens of milliseconds of CPU, so keep it off the event loop and limit attempts. Old hashes can be
  upgraded only when their owners next sign in.
links:
  - https://cheatsheetseries.owasp.org/cheatsheets/Password_Storage_Cheat_Sheet.html
  - https://argon2-cffi.readthedocs.io/
related:
  - general_coding/constant_time_comparison
  - fastapi_specific/response_models
