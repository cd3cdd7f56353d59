-- The public games in progress. They have a table of their own so that an action has no more indexes to update.
CREATE TABLE live_games (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- Both seats as JSON, since the second is not in the game's setup.
    seats TEXT NOT NULL,
    began_at BIGINT NOT NULL
);
CREATE INDEX live_games_by_start ON live_games (began_at);

-- How each public game ended, once for each account that played it. A row outlasts its game and its account,
-- because the other player's rating can be rebuilt only with it.
CREATE TABLE results (
    game TEXT NOT NULL,
    side TEXT NOT NULL,
    account TEXT NOT NULL,
    -- The other seat's key hash.
    opponent TEXT,
    -- Which of the games it was, such as 'hive'.
    kind TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    winner TEXT,
    reason TEXT NOT NULL,
    -- Of one account's rated games of one kind, each ends later than the last, so this is the order they counted in.
    ended_at BIGINT NOT NULL,
    rated BOOLEAN NOT NULL,
    -- The rating that a rated game left, which follows from the columns above.
    rating DOUBLE PRECISION,
    rating_change DOUBLE PRECISION,
    provisional BOOLEAN,
    PRIMARY KEY (game, side)
);
CREATE INDEX results_by_account ON results (account, ended_at);
CREATE INDEX rating_history ON results (account, kind, ended_at, rating) WHERE rated;

-- Each account's present ratings, which follow from `results`.
CREATE TABLE ratings (
    account TEXT NOT NULL,
    kind TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (account, kind)
);
CREATE INDEX leaders ON ratings (kind, provisional, rating DESC);
