title: Compute timestamps and ids for each instance
keywords: [default_factory, same uuid, evaluated once]
description: >-
  A call in a field's default runs once, when the module is imported. Every record then gets the time at which the
  process started, or the same id. Pass the function, so that it runs for each instance. The same holds for
  SQLAlchemy's `default=` and for a function's default arguments.
bad: |
  from uuid import UUID, uuid4

  from pydantic import BaseModel


  class Ticket(BaseModel):
      subject: str
      id: UUID = uuid4()
good: |
  from uuid import UUID, uuid4

  from pydantic import BaseModel, Field


  class Ticket(BaseModel):
      subject: str
      id: UUID = Field(default_factory=uuid4)
trade_offs: >-
  Tests have to pass the value, or control the clock, to get a known result. For stored rows, a `server_default` lets
  the database be the one clock.
links:
  - https://docs.pydantic.dev/latest/concepts/fields/
  - https://docs.python.org/3/library/dataclasses.html#default-factory-functions
related:
  - general_coding/dataclasses
  - general_coding/mutable_default_arguments
