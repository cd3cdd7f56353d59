-- Saved analyses. `player` is the hash of a player key. `heading` is JSON that follows from the PGN, for lists.
CREATE TABLE analyses (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    heading TEXT NOT NULL,
    size INTEGER NOT NULL,
    updated_at BIGINT NOT NULL,
    pgn TEXT NOT NULL
);
CREATE INDEX analyses_by_player ON analyses (player, updated_at);
