-- The lines of the memory file, in the order of their commits. They are text because jsonb cannot hold U+0000.
CREATE TABLE bylaw_memory (
  position bigint PRIMARY KEY,
  record text NOT NULL
);
