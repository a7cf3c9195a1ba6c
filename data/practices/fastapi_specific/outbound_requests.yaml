title: Do not let a client choose the host that you call
keywords: [SSRF, user supplied URL, allowlist, webhook, internal network]
description: >-
  A server that fetches any URL it is given lends its place in the network to the caller, who can then reach internal
  services. This is server-side request forgery. Fix the host in your code, or check it against a list.
bad: |
  import httpx
  from fastapi import APIRouter

  router = APIRouter()


  @router.get("/feed")
  def read_feed(url: str) -> str:
      return httpx.get(url).text
good: |
  import httpx
  from fastapi import APIRouter, HTTPException
  from pydantic import HttpUrl

  router = APIRouter()
  FEED_HOSTS = {"news.example.com", "blog.example.com"}


  @router.get("/feed")
  def read_feed(url: HttpUrl) -> str:
      if url.scheme != "https" or url.host not in FEED_HOSTS:
          raise HTTPException(status_code=400, detail="This host is not allowed")
      return httpx.get(str(url), follow_redirects=False).text
trade_offs: >-
  Features such as webhooks must call any host. Send those through a proxy that refuses private addresses, since
  checking a name first can be defeated by DNS or a redirect.
links:
  - https://cheatsheetseries.owasp.org/cheatsheets/Server_Side_Request_Forgery_Prevention_Cheat_Sheet.html
related:
  - fastapi_specific/file_paths
  - general_coding/http_timeouts
