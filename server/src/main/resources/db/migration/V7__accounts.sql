-- An account is a player with a name. Its `id` is that player's id, and has a row in `player_keys` as if it were a
-- key's hash. All that an account does is stored under it.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name in any letter case, and its shape, which look-alikes share.
    name_key TEXT NOT NULL UNIQUE,
    skeleton TEXT NOT NULL UNIQUE,
    bot BOOLEAN NOT NULL DEFAULT FALSE,
    banned BOOLEAN NOT NULL DEFAULT FALSE,
    -- Its deletion has begun. The row goes when all that it owns has gone.
    deleted BOOLEAN NOT NULL DEFAULT FALSE,
    -- A bot of the server's own machine has neither.
    password_hash TEXT,
    recovery_hash TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX deleted_accounts ON accounts (id) WHERE deleted;

-- The keys that act for accounts, one for each sign-in.
CREATE TABLE sessions (
    key_hash TEXT PRIMARY KEY,
    account TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    device TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

-- The keys that act for nothing: those of ended sessions, and those of guests whose things went to an account.
CREATE TABLE ended_keys (
    key_hash TEXT PRIMARY KEY,
    ended_at BIGINT NOT NULL
);
CREATE INDEX keys_by_end ON ended_keys (ended_at);

-- Wrong passwords, counted for all nodes together. `subject` is a hash of a name, a client or both.
CREATE TABLE password_guesses (
    subject TEXT PRIMARY KEY,
    failures INTEGER NOT NULL,
    failed_at BIGINT NOT NULL
);

-- The devices that have signed in to an account, by the hash of a secret. Others' guesses never slow them.
CREATE TABLE known_devices (
    account TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    device_hash TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (account, device_hash)
);

-- The one row that every change to accounts locks first.
CREATE TABLE accounts_lock (held BOOLEAN NOT NULL);
INSERT INTO accounts_lock (held) VALUES (TRUE);
