title: Leave certificate verification on
keywords: [SSL, HTTPS, self signed, man in the middle, CA bundle]
description: >-
  Without verification the connection is encrypted to whoever answers, so anyone on the path can read and change it.
  For a server with a private certificate, trust that authority instead of trusting everyone.
bad: |
  import requests


  def stock_levels() -> dict[str, int]:
      return requests.get("https://stock.internal/levels", timeout=5, verify=False).json()
good: |
  import requests

  COMPANY_CA = "/etc/ssl/certs/company-ca.pem"


  def stock_levels() -> dict[str, int]:
      return requests.get("https://stock.internal/levels", timeout=5, verify=COMPANY_CA).json()
trade_offs: >-
  The authority's certificate has to be shipped and renewed, and an expired server certificate now causes an outage.
links:
  - https://docs.python.org/3/library/ssl.html#security-considerations
  - https://requests.readthedocs.io/en/latest/user/advanced/#ssl-cert-verification
related:
  - general_coding/http_timeouts
