title: Declare a response model with only the public fields
keywords: [data exposure, leak, sensitive fields, password, output filtering]
description: >-
  FastAPI filters a route's result through its return type or `response_model`. With none, or with the model that you
  store, every field goes to the client, the password hash included. Give responses a model of their own.
bad: |
  from fastapi import APIRouter
  from pydantic import BaseModel

  from app.members import load_member

  router = APIRouter()


  class Member(BaseModel):
      name: str
      password_hash: str


  @router.get("/members/{member_id}")
  async def read_member(member_id: int) -> Member:
      return await load_member(member_id)
good: |
  from fastapi import APIRouter
  from pydantic import BaseModel

  from app.members import load_member

  router = APIRouter()


  class PublicMember(BaseModel):
      name: str


  @router.get("/members/{member_id}")
  async def read_member(member_id: int) -> PublicMember:
      return PublicMember.model_validate(await load_member(member_id), from_attributes=True)
trade_offs: >-
  There are more classes to keep, which a shared base eases. `response_model_exclude` is shorter, but leaves the field
  in the schema and exposes any that is added later.
links:
  - https://fastapi.tiangolo.com/tutorial/response-model/
related:
  - fastapi_specific/pydantic_models
  - general_coding/password_hashing
