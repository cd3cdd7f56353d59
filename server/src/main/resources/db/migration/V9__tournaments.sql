-- Every change to a tournament, its entrants or its boards first raises `version`, which settles races.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    -- An account's id, or null once it is deleted.
    organiser TEXT,
    created_at BIGINT NOT NULL,
    settings TEXT NOT NULL,
    entries INTEGER NOT NULL,
    entries_open BOOLEAN NOT NULL,
    ended BOOLEAN NOT NULL,
    -- These follow from the rest, and exist for lists.
    listed BOOLEAN NOT NULL,
    rounds_paired INTEGER NOT NULL,
    rounds_left BOOLEAN NOT NULL
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX listed_tournaments ON tournaments (created_at) WHERE listed;

-- An entrant has an account, or a name that the organiser typed, or neither once the account is deleted.
CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    id INTEGER NOT NULL,
    account TEXT,
    name TEXT,
    rating INTEGER NOT NULL,
    presence TEXT NOT NULL,
    late BOOLEAN NOT NULL,
    PRIMARY KEY (tournament, id)
);
CREATE INDEX entrants_by_account ON tournament_entrants (account);

CREATE TABLE tournament_boards (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    return_game BOOLEAN NOT NULL,
    first_entrant INTEGER NOT NULL,
    -- Null for a bye.
    second_entrant INTEGER,
    game TEXT,
    ruling TEXT,
    PRIMARY KEY (tournament, round, number)
);

-- Written in the transaction that ends the game. It is apart from the boards, so that no move waits for an organiser.
CREATE TABLE tournament_results (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (tournament, game)
);
