-- The player that each key points to. Every other table goes on naming a key's hash in its `player` column.
-- A key with no row here is a player by itself, whose id is its hash.
CREATE TABLE player_keys (
    key_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX keys_by_player ON player_keys (player);

-- A rating is now worked out from the attempts in order of time, so that two players' attempts can be joined.
-- Earlier rows have neither column, and only they have a `rating_change` other than 0.
ALTER TABLE puzzle_attempts ADD COLUMN attempted_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempts ADD COLUMN puzzle_rating INTEGER;
