-- What a list shows of a game. The game itself is in `records`, so that lists read little.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    mode TEXT NOT NULL,
    players TEXT NOT NULL,
    first_person TEXT,
    second_person TEXT,
    result TEXT NOT NULL,
    ending TEXT NOT NULL,
    started INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    figures TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    reviewed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_time
    ON games (started, id, game, result, imported, reviewed, first_person, second_person);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_played_here ON games (started) WHERE imported = 0;
CREATE INDEX games_with_figures ON games (game, rules, mode) WHERE figures != '{}';

CREATE TABLE records (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
) STRICT;

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review TEXT NOT NULL
) STRICT;

CREATE TABLE cards (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    person TEXT NOT NULL,
    due INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (game_id, ply, person)
) STRICT;
CREATE INDEX cards_by_due ON cards (person, due);

CREATE TABLE ratings (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    time INTEGER NOT NULL,
    rating REAL NOT NULL,
    game_id INTEGER
) STRICT;
CREATE INDEX ratings_by_time ON ratings (person, game, time);

CREATE TABLE people (person TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

CREATE TABLE remembered (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
