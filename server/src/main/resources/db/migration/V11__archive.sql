-- The archive: games played elsewhere, for search and the opening explorer. The placeholder after some tables has
-- SQLite keep their rows in the primary key itself, which halves them.

-- The last id that a game was given. Updating its one row makes those who change the archive take turns.
CREATE TABLE archive_ids (last INTEGER NOT NULL);
INSERT INTO archive_ids VALUES (0);

-- How many games there are of each kind, such as 'hive'.
CREATE TABLE archive_sizes (kind TEXT PRIMARY KEY, games INTEGER NOT NULL);

CREATE TABLE archive_games (
    id INTEGER PRIMARY KEY,
    -- Equal for two records of one game.
    fingerprint BIGINT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    -- The date as a number, 20240130, with zeros for what is not known.
    day INTEGER NOT NULL,
    result TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    first_player TEXT NOT NULL,
    second_player TEXT NOT NULL,
    event TEXT NOT NULL,
    date_text TEXT NOT NULL,
    turns INTEGER NOT NULL,
    reason TEXT
);
CREATE INDEX archive_games_by_day ON archive_games (day, id, kind, result);

CREATE TABLE archive_records (game INTEGER PRIMARY KEY, pgn TEXT NOT NULL);

-- `player` is a name in the form in which names are compared.
CREATE TABLE archive_players (player TEXT PRIMARY KEY, name TEXT NOT NULL)${clustered};

CREATE TABLE archive_seats (
    player TEXT NOT NULL,
    day INTEGER NOT NULL,
    game INTEGER NOT NULL,
    side TEXT NOT NULL,
    PRIMARY KEY (player, day, game)
)${clustered};

-- Every position of every game. A shelf holds the games of 4,096 ids, so that new rows go into a small part of the key
-- and an import never slows down. A search looks on each shelf.
CREATE TABLE archive_visits (
    shelf INTEGER NOT NULL,
    position_key BIGINT NOT NULL,
    -- 1 if the row is counted in archive_tallies, and 0 if the explorer must count it.
    tallied INTEGER NOT NULL,
    game INTEGER NOT NULL,
    turns_before INTEGER NOT NULL,
    turn TEXT NOT NULL,
    PRIMARY KEY (shelf, position_key, tallied, game)
)${clustered};

-- The visits to popular positions, counted ahead.
CREATE TABLE archive_tallies (
    position_key BIGINT NOT NULL,
    turn TEXT NOT NULL,
    result TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (position_key, turn, result)
)${clustered};

-- The files whose games are all here, by a hash of their bytes, so that an import that is run again passes them by.
CREATE TABLE archive_files (fingerprint BIGINT PRIMARY KEY, games INTEGER NOT NULL)${clustered};
