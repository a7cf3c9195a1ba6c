title: Keep the text of unexpected errors from clients
keywords: [information leak, stack trace, internal details, "500"]
description: >-
  The message of an exception that you did not write can hold SQL, file paths, host names or the data of another user.
  Log it with its traceback, and tell the client only what it can act on.
bad: |
  from fastapi import APIRouter, HTTPException

  from app.exports import start_export

  router = APIRouter()


  @router.post("/exports")
  async def create_export() -> str:
      try:
          return await start_export()
      except OSError as error:
          raise HTTPException(status_code=503, detail=f"Export failed: {error}") from error
good: |
  import logging

  from fastapi import APIRouter, HTTPException

  from app.exports import start_export

  logger = logging.getLogger(__name__)
  router = APIRouter()


  @router.post("/exports")
  async def create_export() -> str:
      try:
          return await start_export()
      except OSError as error:
          logger.exception("Could not start an export")
          raise HTTPException(status_code=503, detail="Export failed. Try again later.") from error
trade_offs: >-
  Support now needs the log to explain a failure, so put a request id in both. The messages of your own domain errors
  are written for users and can be sent.
links:
  - https://cheatsheetseries.owasp.org/cheatsheets/Error_Handling_Cheat_Sheet.html
  - https://fastapi.tiangolo.com/tutorial/handling-errors/
related:
  - fastapi_specific/exception_handlers
  - code_quality/logging
