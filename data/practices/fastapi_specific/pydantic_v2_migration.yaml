title: Use the Pydantic 2 API
keywords: [upgrade, deprecated, model_dump, field_validator, v1]
description: >-
  Pydantic 2 deprecates `@validator`, `@root_validator`, `class Config`, `.dict()`, `.json()` and `parse_obj`, and
  ignores renamed settings such as `orm_mode`. Use `field_validator`, `model_validator`, `model_config`, `model_dump`
  and `model_validate`.
bad: |
  from pydantic import BaseModel, validator


  class Tag(BaseModel):
      name: str

      class Config:
          orm_mode = True

      @validator("name")
      def lower(cls, value: str) -> str:
          return value.lower()
good: |
  from pydantic import BaseModel, ConfigDict, field_validator


  class Tag(BaseModel):
      model_config = ConfigDict(from_attributes=True)

      name: str

      @field_validator("name")
      @classmethod
      def lower(cls, value: str) -> str:
          return value.lower()
trade_offs: >-
  The new API is not only a renaming: `pre=True` becomes `mode="before"`, and other fields are read from `info.data`.
  The old methods still work with a warning, so a large codebase can move one model at a time. FastAPI dropped support
  for `pydantic.v1` models in 0.128.
links:
  - https://docs.pydantic.dev/latest/migration/
related:
  - fastapi_specific/validators
  - fastapi_specific/pydantic_models
