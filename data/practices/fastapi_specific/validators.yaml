title: Return the value from every validator
keywords: [field becomes None, custom validation]
description: >-
  What a validator returns becomes the field's value. One that only checks, and returns nothing, sets the field to
  `None` without any error. Raise `ValueError` to refuse, and otherwise return the value, or `self` from a model
  validator.
bad: |
  from pydantic import BaseModel, field_validator


  class Booking(BaseModel):
      minutes: int

      @field_validator("minutes")
      @classmethod
      def in_quarter_hours(cls, value: int):
          if value % 15:
              raise ValueError("must be a multiple of 15")
good: |
  from pydantic import BaseModel, field_validator


  class Booking(BaseModel):
      minutes: int

      @field_validator("minutes")
      @classmethod
      def in_quarter_hours(cls, value: int) -> int:
          if value % 15:
              raise ValueError("must be a multiple of 15")
          return value
trade_offs: >-
  Where a constraint such as `Field(multiple_of=15)` exists, prefer it: it is faster and appears in the schema.
  Validators cannot await, so checks against a database belong in a dependency.
links:
  - https://docs.pydantic.dev/latest/concepts/validators/
related:
  - fastapi_specific/pydantic_models
  - fastapi_specific/pydantic_v2_migration
