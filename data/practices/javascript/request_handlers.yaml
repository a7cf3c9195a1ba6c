title: Guard a route, and answer it once
description: >-
  Sending a response does not end an Express handler. Without `return`, the refused request is carried out after all,
  and the second response throws. Guards belong in middleware, where a missing one is easy to see.
bad: |
  router.delete('/notes/:id', requireUser, (req, res) => {
    if (!notes.has(req.params.id)) {
      res.sendStatus(404);
    }
    notes.delete(req.params.id);
    res.sendStatus(204);
  });
good: |
  router.delete('/notes/:id', requireUser, (req, res) => {
    if (!notes.has(req.params.id)) {
      res.sendStatus(404);
      return;
    }
    notes.delete(req.params.id);
    res.sendStatus(204);
  });
trade_offs: >-
  A guard on the whole router cannot be forgotten, but its open routes then need a router of their own.
links:
  - https://expressjs.com/en/guide/using-middleware.html
related: [javascript/html_escaping]
