title: Handle errors in one place, not with a catch-all in each route
keywords: [global error handler, middleware, repeated try except]
description: >-
  `HTTPException` is an `Exception`, so `except Exception` around a route's body catches the 404 that the body raised
  and turns it into a 500. Let errors go up, and register a handler for each of your own exception types. Anything
  else already becomes a logged 500.
bad: |
  from fastapi import FastAPI, HTTPException

  from app.parcels import Parcel, find_parcel

  app = FastAPI()


  @app.get("/parcels/{code}")
  async def read_parcel(code: str) -> Parcel:
      try:
          parcel = await find_parcel(code)
          if parcel is None:
              raise HTTPException(status_code=404, detail="No such parcel")
          return parcel
      except Exception as error:
          raise HTTPException(status_code=500, detail="Tracking failed") from error
good: |
  from fastapi import FastAPI, HTTPException, Request
  from fastapi.responses import JSONResponse

  from app.parcels import CarrierError, Parcel, find_parcel

  app = FastAPI()


  @app.exception_handler(CarrierError)
  async def carrier_failed(request: Request, error: CarrierError) -> JSONResponse:
      return JSONResponse({"detail": "Tracking is unavailable"}, status_code=503)


  @app.get("/parcels/{code}")
  async def read_parcel(code: str) -> Parcel:
      parcel = await find_parcel(code)
      if parcel is None:
          raise HTTPException(status_code=404, detail="No such parcel")
      return parcel
trade_offs: >-
  A route's possible errors are no longer visible in its body, so list them in `responses=`. If a broad handler must
  stay, put `except HTTPException: raise` before it.
links:
  - https://fastapi.tiangolo.com/tutorial/handling-errors/#install-custom-exception-handlers
related:
  - fastapi_specific/http_exceptions
  - fastapi_specific/error_responses
  - general_coding/custom_exceptions
