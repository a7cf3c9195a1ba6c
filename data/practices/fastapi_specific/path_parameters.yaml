title: Name each path parameter as its placeholder
keywords: [URL variable, "422"]
description: >-
  FastAPI matches placeholders to parameters by name. If the names differ, the placeholder is ignored and the
  parameter becomes a required query parameter, so the documented URL answers 422. A dependency may take the parameter
  in the route's place.
bad: |
  from fastapi import APIRouter

  from app.books import Book, load_book

  router = APIRouter()


  @router.get("/books/{book_id}")
  async def read_book(id: int) -> Book:
      return await load_book(id)
good: |
  from typing import Annotated

  from fastapi import APIRouter, Path

  from app.books import Book, load_book

  router = APIRouter()


  @router.get("/books/{book_id}")
  async def read_book(book_id: Annotated[int, Path(ge=1)]) -> Book:
      return await load_book(book_id)
trade_offs: >-
  The name appears in the OpenAPI schema, so renaming a placeholder changes generated clients. `Path(alias=...)` lets
  the two differ.
links:
  - https://fastapi.tiangolo.com/tutorial/path-params/
related:
  - fastapi_specific/route_order
  - fastapi_specific/dependency_injection
