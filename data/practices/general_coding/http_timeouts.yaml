title: Give every network call a timeout
keywords: [hang, requests, httpx, deadline, wait forever]
description: >-
  `requests` and `urlopen` wait forever by default. One server that accepts a connection and then goes quiet holds a
  thread for good, and enough of them stop the service. HTTPX has a default of five seconds.
bad: |
  import requests


  def latest_version() -> str:
      response = requests.get("https://updates.example.com/latest")
      response.raise_for_status()
      return response.text
good: |
  import requests


  def latest_version() -> str:
      response = requests.get("https://updates.example.com/latest", timeout=(3, 10))
      response.raise_for_status()
      return response.text
trade_offs: >-
  The timeout bounds each wait for data, not the whole download. Too short a value fails healthy requests, so choose
  it from measured latencies, and retry only what is safe to repeat.
links:
  - https://requests.readthedocs.io/en/latest/user/advanced/#timeouts
  - https://www.python-httpx.org/advanced/timeouts/
related:
  - performance/connection_pooling
  - general_coding/error_handling
