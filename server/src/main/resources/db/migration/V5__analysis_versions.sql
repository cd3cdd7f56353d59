-- A change names the version that it was made to, so that a stale one can be refused.
ALTER TABLE analyses ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
-- The played game that an analysis is notes on, if any. The notes outlive the game, so this is no foreign key.
ALTER TABLE analyses ADD COLUMN game TEXT;
