-- Long results and snapshots. Ids sort by age.
CREATE TABLE bylaw_shelves (
  shelf text NOT NULL,
  id text COLLATE "C" NOT NULL,
  body text NOT NULL,
  PRIMARY KEY (shelf, id)
);
