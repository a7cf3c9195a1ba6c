-- Calls that wait on one replica for a person's answer, which may reach another.
CREATE TABLE bylaw_questions (
  id text PRIMARY KEY,
  subject text NOT NULL,
  heartbeat timestamptz NOT NULL DEFAULT now(),
  answer text,
  reply text
);
