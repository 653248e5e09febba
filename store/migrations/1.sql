-- An address is a platform's own id for something: an opaque string, unique under its account.
-- Times are milliseconds since 1970. A thread is a forum topic or the like, or NULL.

CREATE TABLE account (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE account_state (
    account INTEGER NOT NULL REFERENCES account,
    topic TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (account, topic, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE person (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account,
    address TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (account, address)
) STRICT;

CREATE TABLE chat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account,
    address TEXT NOT NULL,
    is_group INTEGER NOT NULL,
    has_bot INTEGER NOT NULL DEFAULT 1,
    moved_to INTEGER REFERENCES chat,
    game_last_shown INTEGER REFERENCES game,
    UNIQUE (account, address)
) STRICT;

CREATE TABLE game (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    start_fen TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    result TEXT CHECK (result IN ('1-0', '0-1', '1/2-1/2', '*')),
    ending TEXT,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    CHECK ((result IS NULL) = (ending IS NULL) AND (result IS NULL) = (ended_at IS NULL))
) STRICT;

CREATE TABLE seat (
    game INTEGER NOT NULL REFERENCES game,
    colour INTEGER NOT NULL CHECK (colour IN (0, 1)), -- 0 is White
    person INTEGER REFERENCES person,
    level INTEGER, -- the computer's
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    is_live INTEGER NOT NULL DEFAULT 1, -- follows the game, so that old games cost a move nothing
    PRIMARY KEY (game, colour),
    CHECK (person IS NULL OR level IS NULL)
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_by_chat ON seat (chat, is_live, person);

CREATE TABLE move (
    game INTEGER NOT NULL REFERENCES game,
    ply INTEGER NOT NULL, -- from 1
    uci TEXT NOT NULL CHECK (length(uci) IN (4, 5)),
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER move_comes_next BEFORE INSERT ON move BEGIN
    SELECT RAISE(ABORT, 'a move must be the next one of its game')
    WHERE NEW.ply != 1 + coalesce((SELECT max(ply) FROM move WHERE game = NEW.game), 0);
    SELECT RAISE(ABORT, 'a finished game takes no move')
    FROM game WHERE id = NEW.game AND result IS NOT NULL;
END;

CREATE TRIGGER revision_only_rises BEFORE UPDATE OF revision ON game
WHEN NEW.revision <= OLD.revision BEGIN
    SELECT RAISE(ABORT, 'a revision only rises');
END;

CREATE TRIGGER game_ends_once AFTER UPDATE OF result ON game BEGIN
    SELECT RAISE(ABORT, 'a game ends once') WHERE OLD.result IS NOT NULL;
    UPDATE seat SET is_live = 0 WHERE game = NEW.id;
END;

CREATE TABLE challenge (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    challenger INTEGER NOT NULL REFERENCES person,
    challenger_handle TEXT,
    target_address TEXT, -- with neither an address nor a handle, anyone may accept
    target_handle TEXT,
    colour INTEGER CHECK (colour IN (0, 1)), -- the challenger's; NULL for by lot
    start_fen TEXT NOT NULL,
    lapses_at INTEGER NOT NULL
) STRICT;
CREATE INDEX challenge_by_chat ON challenge (chat);
CREATE INDEX challenge_by_time ON challenge (lapses_at);

CREATE TABLE question (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL REFERENCES chat,
    person INTEGER NOT NULL REFERENCES person,
    thread TEXT,
    game INTEGER NOT NULL, -- or 0
    is_distinct INTEGER NOT NULL,
    answers TEXT NOT NULL,
    overhear_until INTEGER NOT NULL,
    lapses_at INTEGER NOT NULL,
    UNIQUE (chat, person, game, is_distinct)
) STRICT;

CREATE TABLE job (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    priority INTEGER NOT NULL, -- the lowest runs first
    game INTEGER NOT NULL REFERENCES game,
    revision INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    UNIQUE (game, revision, kind)
) STRICT;
CREATE INDEX job_by_priority ON job (priority);

-- Events wait here until they are handled; then only their key is kept, in `seen`.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account,
    kind INTEGER NOT NULL,
    chat TEXT NOT NULL,
    thread TEXT,
    in_group INTEGER NOT NULL,
    message TEXT,
    reply_to TEXT,
    press TEXT,
    text TEXT NOT NULL,
    is_addressed INTEGER NOT NULL,
    sender_kind INTEGER NOT NULL,
    sender_address TEXT,
    sender_name TEXT,
    sender_handle TEXT,
    other_kind INTEGER NOT NULL,
    other_address TEXT,
    other_name TEXT,
    other_handle TEXT
) STRICT;

CREATE TABLE seen (
    account INTEGER NOT NULL REFERENCES account,
    key TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (account, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind INTEGER NOT NULL,
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    target TEXT,
    news TEXT,
    prompt TEXT,
    hint TEXT,
    choices TEXT,
    game INTEGER REFERENCES game,
    challenge INTEGER,
    tidying INTEGER NOT NULL DEFAULT 0,
    board TEXT
) STRICT;
CREATE INDEX outbox_by_chat ON outbox (chat);

-- What we have sent about a game or a challenge, so that a reply to it finds its subject.
CREATE TABLE message (
    chat INTEGER NOT NULL REFERENCES chat,
    address TEXT NOT NULL,
    game INTEGER REFERENCES game,
    challenge INTEGER,
    is_passing INTEGER NOT NULL, -- to be deleted when its game's next board comes
    sent_at INTEGER NOT NULL,
    PRIMARY KEY (chat, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX board_by_game ON message (game, chat) WHERE is_passing;
CREATE INDEX message_by_challenge ON message (challenge) WHERE challenge IS NOT NULL;
