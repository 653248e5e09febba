-- The terms of a game. A move_time is in milliseconds, and 0 is no limit.
ALTER TABLE game ADD COLUMN is_fide INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN move_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN is_fide INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN move_time INTEGER NOT NULL DEFAULT 0;

-- A rematch between two chats is answered in the other one.
ALTER TABLE challenge ADD COLUMN target_chat INTEGER REFERENCES chat;
CREATE INDEX challenge_by_person ON challenge (challenger);
CREATE INDEX challenge_by_target ON challenge (target_chat) WHERE target_chat IS NOT NULL;

-- The game's revision when this seat last offered a draw, and whether that offer stands.
ALTER TABLE seat ADD COLUMN offered_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN offers_draw INTEGER NOT NULL DEFAULT 0;

-- Who sent a game as PGN.
ALTER TABLE game ADD COLUMN owner INTEGER REFERENCES person;
CREATE INDEX game_by_owner ON game (owner) WHERE owner IS NOT NULL;

ALTER TABLE person ADD COLUMN handle TEXT;

CREATE TABLE rating (
    person INTEGER PRIMARY KEY REFERENCES person,
    value REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL
) STRICT;
ALTER TABLE seat ADD COLUMN rating_before INTEGER;
ALTER TABLE seat ADD COLUMN rating_after INTEGER;

-- An account's clock runs only while the bot hears that platform. See store/timers.h.
ALTER TABLE account ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;
CREATE TABLE timer (
    game INTEGER PRIMARY KEY REFERENCES game,
    account INTEGER NOT NULL REFERENCES account,
    chat INTEGER NOT NULL REFERENCES chat,
    is_last INTEGER NOT NULL,
    after_reply INTEGER NOT NULL, -- an earlier reply does not start it
    span INTEGER NOT NULL,
    hours_stopped INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER -- by the account's clock; NULL while it does not run
) STRICT;
CREATE INDEX timer_by_time ON timer (account, due_at) WHERE due_at IS NOT NULL;

ALTER TABLE inbox ADD COLUMN file TEXT;
ALTER TABLE inbox ADD COLUMN file_name TEXT;
ALTER TABLE outbox ADD COLUMN file BLOB;
ALTER TABLE outbox ADD COLUMN file_name TEXT;
ALTER TABLE outbox ADD COLUMN file_type TEXT;
ALTER TABLE outbox ADD COLUMN asker TEXT;

-- Its address is erased once its replies have left.
ALTER TABLE chat ADD COLUMN is_fleeting INTEGER NOT NULL DEFAULT 0;
CREATE INDEX fleeting_chat ON chat (id) WHERE is_fleeting;

-- What a sender has cost in their current minute. See store/usage.h.
CREATE TABLE usage (
    sender INTEGER PRIMARY KEY,
    since INTEGER NOT NULL,
    commands INTEGER NOT NULL,
    group_replies INTEGER NOT NULL,
    was_warned INTEGER NOT NULL
) STRICT;

-- What `chatmate stats` cannot count in the other tables.
CREATE TABLE counter (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
