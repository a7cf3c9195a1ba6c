title: Validate request bodies with Pydantic models
keywords: [input validation, JSON payload, schema]
description: >-
  A model states what a request must hold. FastAPI then converts it, refuses bad input with a 422 that names the
  field, and documents it. With a plain dict, a missing key is a 500 and a wrong type travels on into your data.
bad: |
  from fastapi import APIRouter

  router = APIRouter()


  @router.post("/quotes")
  async def create_quote(order: dict) -> int:
      return order["quantity"] * order["unit_cents"]
good: |
  from fastapi import APIRouter
  from pydantic import BaseModel, Field

  router = APIRouter()


  class Order(BaseModel):
      quantity: int = Field(ge=1, le=1000)
      unit_cents: int = Field(ge=0)


  @router.post("/quotes")
  async def create_quote(order: Order) -> int:
      return order.quantity * order.unit_cents
trade_offs: >-
  Unknown fields are ignored unless you set `extra="forbid"`. Keep input models apart from database models, or a
  client can set fields such as `is_admin`.
links:
  - https://fastapi.tiangolo.com/tutorial/body/
  - https://docs.pydantic.dev/latest/concepts/models/
related:
  - fastapi_specific/validators
  - fastapi_specific/response_models
