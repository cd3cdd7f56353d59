-- The events so far happened under the clock rules of release 0.1.0, and are replayed by them.
ALTER TABLE games ADD COLUMN old_clock_events INTEGER NOT NULL DEFAULT 0;
UPDATE games SET old_clock_events = version;

-- The player that a friend is waiting for, as in `owners`. Each event sets it.
ALTER TABLE games ADD COLUMN awaits TEXT;
CREATE INDEX games_by_awaited ON games (awaits) WHERE awaits IS NOT NULL;

-- Talk of a rematch no longer counts towards a finished game's date.
UPDATE games SET updated_at = COALESCE(
    (SELECT MAX(happened_at) FROM events
     WHERE game = games.id AND body NOT LIKE '%"type":"rematch"%' AND body NOT LIKE '%"kind":"rematch"%'),
    created_at)
WHERE finished;
