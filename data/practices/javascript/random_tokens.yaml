title: Make secrets with the crypto module
keywords: [Math.random, predictable, UUID, session id]
description: >-
  `Math.random` is fast and predictable: a few outputs reveal the rest. Tokens, codes and session ids need the
  operating system's generator.
bad: |
  export function createResetToken() {
    return Math.random().toString(36).slice(2);
  }
good: |
  import { randomBytes } from 'node:crypto';

  export function createResetToken() {
    return randomBytes(32).toString('base64url');
  }
trade_offs: >-
  Secure values cannot be seeded for tests. For jitter, sampling and games, `Math.random` is right.
links:
  - https://nodejs.org/api/crypto.html#cryptorandombytessize-callback
related: [javascript/certificate_checks]
