-- Chat is no part of a game's log, which anyone may read. `author` and the columns of `blocks` name a player as
-- `owners.player` does.
CREATE TABLE chat_lines (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    side TEXT NOT NULL,
    author TEXT NOT NULL,
    written_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE INDEX chat_by_author ON chat_lines (author, written_at);

-- The sides that are not shown their opponent's lines.
CREATE TABLE chat_mutes (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    PRIMARY KEY (game, side)
);

CREATE TABLE blocks (
    id TEXT PRIMARY KEY,
    blocker TEXT NOT NULL,
    blocked TEXT NOT NULL,
    -- What a blocked guest was called. An account's name is looked up.
    guest_name TEXT,
    created_at BIGINT NOT NULL,
    UNIQUE (blocker, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- The one key pair with which every node signs its push messages.
CREATE TABLE vapid_keys (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    public_key TEXT NOT NULL,
    private_key TEXT NOT NULL
);

CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    -- The key that asked. Once it has ended, as by signing out, the browser is told nothing more.
    key_hash TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    renewed_at BIGINT NOT NULL
);
CREATE INDEX subscriptions_by_player ON push_subscriptions (player);

-- The games that each bot last said it plays, and when.
CREATE TABLE bot_presence (
    account TEXT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (account, game)
);
