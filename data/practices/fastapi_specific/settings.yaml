title: Read configuration into one validated settings object
keywords: [environment variables, dotenv, BaseSettings, getenv]
description: >-
  Calls of `os.getenv` spread over the code give strings or `None`, and fail only when reached: `"false"` is true. A
  settings class lists every variable with its type, and refuses a bad value when it is first built.
bad: |
  import os


  def is_debug() -> bool:
      return bool(os.getenv("DEBUG"))
good: |
  from functools import cache

  from pydantic import SecretStr
  from pydantic_settings import BaseSettings


  class Settings(BaseSettings):
      database_url: SecretStr
      debug: bool = False


  @cache
  def get_settings() -> Settings:
      return Settings()
trade_offs: >-
  It adds the `pydantic-settings` package, and a change needs a restart. Call `get_settings` in the lifespan, so that
  a mistake stops the start.
links:
  - https://fastapi.tiangolo.com/advanced/settings/
related:
  - general_coding/secrets_management
  - fastapi_specific/dependency_injection
