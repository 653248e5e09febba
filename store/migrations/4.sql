ALTER TABLE game ADD COLUMN kind INTEGER NOT NULL DEFAULT 0; -- see enum game_kind
ALTER TABLE game ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN name TEXT; -- for a seat with neither person nor level
CREATE INDEX seat_by_person ON seat (person, is_live) WHERE person IS NOT NULL;

-- A job gains an asker, and several people may ask for the same thing.
ALTER TABLE job RENAME TO old_job;
CREATE TABLE job (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL, -- see enum job_kind
    priority INTEGER NOT NULL, -- the lowest runs first
    game INTEGER NOT NULL REFERENCES game,
    revision INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    person INTEGER REFERENCES person,
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    move TEXT,
    ply INTEGER NOT NULL DEFAULT 0,
    remind_at INTEGER
) STRICT;
INSERT INTO job (id, kind, priority, game, revision, seed, person, chat, thread)
SELECT id, 1, priority, old_job.game, revision, seed, person, chat, thread
FROM old_job JOIN seat ON seat.game = old_job.game AND level IS NULL;
DROP TABLE old_job;
CREATE INDEX job_by_priority ON job (priority);
CREATE INDEX job_by_person ON job (person);

CREATE TABLE hint (
    game INTEGER PRIMARY KEY REFERENCES game,
    revision INTEGER NOT NULL,
    times_asked INTEGER NOT NULL,
    move TEXT -- NULL until the search has ended
) STRICT;

CREATE TABLE evaluation (
    game INTEGER NOT NULL REFERENCES game,
    ply INTEGER NOT NULL, -- the half-moves played before this position
    score INTEGER NOT NULL, -- for White, in hundredths of a pawn
    best TEXT, -- NULL where the game is over
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE mistake (
    person INTEGER NOT NULL REFERENCES person,
    game INTEGER NOT NULL REFERENCES game,
    ply INTEGER NOT NULL, -- as in evaluation
    tries INTEGER NOT NULL DEFAULT 0,
    is_mended INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, game, ply)
) STRICT, WITHOUT ROWID;

-- Indexing by band keeps an import's writes on few pages.
CREATE TABLE puzzle (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_by_band ON puzzle (rating / 50, id);

-- A puzzle is posed as a game. It comes from the puzzle table, or from a mistake.
CREATE TABLE attempt (
    game INTEGER PRIMARY KEY REFERENCES game,
    person INTEGER NOT NULL REFERENCES person,
    line TEXT NOT NULL,
    puzzle TEXT,
    rating INTEGER,
    source_game INTEGER REFERENCES game,
    source_ply INTEGER NOT NULL,
    is_spoiled INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX attempt_by_person ON attempt (person, puzzle);

CREATE TABLE puzzle_rating (
    person INTEGER PRIMARY KEY REFERENCES person,
    rating INTEGER NOT NULL,
    puzzles INTEGER NOT NULL
) STRICT;

CREATE TABLE opening (
    position TEXT PRIMARY KEY, -- a FEN without its two counters
    eco TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;
