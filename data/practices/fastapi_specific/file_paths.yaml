title: Keep paths from a request inside their folder
keywords: [path traversal, directory traversal, upload, download, file name]
description: >-
  A file name from a query, a body or an upload can hold `../` or be absolute, and joining it to a folder then leads
  anywhere on the disk. Resolve the path first, and then check that it is still inside.
bad: |
  from pathlib import Path

  from fastapi import APIRouter
  from fastapi.responses import FileResponse

  router = APIRouter()
  INVOICES = Path("/srv/invoices")


  @router.get("/invoice")
  def download(name: str) -> FileResponse:
      return FileResponse(INVOICES / name)
good: |
  from pathlib import Path

  from fastapi import APIRouter, HTTPException
  from fastapi.responses import FileResponse

  router = APIRouter()
  INVOICES = Path("/srv/invoices").resolve()


  @router.get("/invoice")
  def download(name: str) -> FileResponse:
      path = (INVOICES / name).resolve()
      if not path.is_relative_to(INVOICES) or not path.is_file():
          raise HTTPException(status_code=404, detail="No such invoice")
      return FileResponse(path)
trade_offs: >-
  Resolving also refuses links that lead out of the folder. Safer still is to store files under ids of your own.
  Staying inside the folder says nothing about who may read the file.
links:
  - https://docs.python.org/3/library/pathlib.html#pathlib.PurePath.is_relative_to
  - https://owasp.org/www-community/attacks/Path_Traversal
related:
  - general_coding/pathlib
  - fastapi_specific/outbound_requests
