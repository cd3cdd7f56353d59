-- Written in the SQL that SQLite and PostgreSQL share. Times are in milliseconds.

-- A game is its setup and its events. The other columns follow from those, and exist to be searched.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    setup TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    version INTEGER NOT NULL,
    updated_at BIGINT NOT NULL,
    finished BOOLEAN NOT NULL,
    challenge BOOLEAN NOT NULL,
    -- The uptime at which a flag falls.
    deadline BIGINT,
    -- The node that owes the computer's turn.
    thinker TEXT
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_thinker ON games (thinker) WHERE thinker IS NOT NULL;
CREATE INDEX challenges ON games (created_at) WHERE challenge;

CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    happened_at BIGINT NOT NULL,
    uptime BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, version)
);

-- Whose lists show a game. `player` is the hash of a player key, or of the token where no key was given.
CREATE TABLE owners (
    player TEXT NOT NULL,
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (player, game)
);
CREATE INDEX owners_by_game ON owners (game);

-- The time that game clocks run on, which stands still while no node can write here.
CREATE TABLE uptime (
    elapsed BIGINT NOT NULL,
    beat_at BIGINT NOT NULL
);
INSERT INTO uptime (elapsed, beat_at) VALUES (0, 0);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

CREATE TABLE presence (
    game TEXT NOT NULL,
    node TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    PRIMARY KEY (game, node, side)
);
