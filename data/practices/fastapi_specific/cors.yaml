title: List the origins that may send credentials
keywords: [cross origin, wildcard origin, preflight, browser]
description: >-
  With `allow_origins=["*"]` and `allow_credentials=True`, the middleware echoes whichever origin asks. Any site that
  a signed-in user visits can then call the API with their cookies and read the answers.
bad: |
  from fastapi import FastAPI
  from fastapi.middleware.cors import CORSMiddleware

  app = FastAPI()
  app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
good: |
  from fastapi import FastAPI
  from fastapi.middleware.cors import CORSMiddleware

  app = FastAPI()
  app.add_middleware(CORSMiddleware, allow_origins=["https://shop.example.com"], allow_credentials=True)
trade_offs: >-
  Each environment needs its own list. A public API without cookies can keep the wildcard and leave credentials off.
  CORS binds only browsers, and is no access control.
links:
  - https://fastapi.tiangolo.com/tutorial/cors/
related:
  - fastapi_specific/settings
  - fastapi_specific/jwt_authentication
