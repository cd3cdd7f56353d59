-- `player` is the hash of a player key, and `game` the id of a game such as hive.

CREATE TABLE finished_lessons (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, game, lesson)
);

-- A player's first attempt at a puzzle. Their rating is the starting one plus all the changes.
CREATE TABLE puzzle_attempts (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    solved BOOLEAN NOT NULL,
    rating_change INTEGER NOT NULL,
    PRIMARY KEY (player, game, puzzle)
);
