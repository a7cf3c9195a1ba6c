title: Make the status code and the body agree
keywords: ["200", "201", "204", HTTP status, REST]
description: >-
  Clients, caches and monitors act on the status. An error sent with 200 looks like success, and FastAPI does not read
  a returned `(body, status)` tuple as Flask does. A 204 has no body at all: one is refused at start-up, dropped, or
  breaks the connection.
bad: |
  from fastapi import APIRouter

  from app.notes import remove_note

  router = APIRouter()


  @router.delete("/notes/{note_id}", status_code=204)
  async def delete_note(note_id: int):
      await remove_note(note_id)
      return {"deleted": note_id}
good: |
  from fastapi import APIRouter, status

  from app.notes import remove_note

  router = APIRouter()


  @router.delete("/notes/{note_id}", status_code=status.HTTP_204_NO_CONTENT)
  async def delete_note(note_id: int) -> None:
      await remove_note(note_id)
trade_offs: >-
  Changing the status of a published route can break clients. If they need something back, answer with 200 and a
  model.
links:
  - https://fastapi.tiangolo.com/tutorial/response-status-code/
  - https://www.rfc-editor.org/rfc/rfc9110.html#name-204-no-content
related:
  - fastapi_specific/http_exceptions
  - fastapi_specific/response_models
