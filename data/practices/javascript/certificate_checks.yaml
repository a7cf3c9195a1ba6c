title: Keep TLS certificate checks on
keywords: [rejectUnauthorized, SSL, HTTPS, self signed]
description: >-
  Without the check, a connection is encrypted to whoever answers. For a private certificate authority, add its
  certificate instead of turning the check off.
bad: |
  import { Agent } from 'node:https';

  export const agent = new Agent({ rejectUnauthorized: false });
good: |
  import { readFileSync } from 'node:fs';
  import { Agent } from 'node:https';

  export const agent = new Agent({ ca: readFileSync('internal-ca.pem') });
trade_offs: >-
  The `ca` option replaces the usual authorities. `NODE_EXTRA_CA_CERTS` adds to them.
links:
  - https://nodejs.org/api/tls.html#tlsconnectoptions-callback
related: [javascript/random_tokens]
