-- A setting that has no row has its default.
CREATE TABLE person_setting (
    person INTEGER NOT NULL REFERENCES person,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (person, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE chat_setting (
    chat INTEGER NOT NULL REFERENCES chat,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (chat, name)
) STRICT, WITHOUT ROWID;

-- What has been picked on a board's buttons so far.
ALTER TABLE message ADD COLUMN selection TEXT NOT NULL DEFAULT '';

-- So that a reply to a question answers that one and no other.
ALTER TABLE outbox ADD COLUMN question INTEGER;
ALTER TABLE message ADD COLUMN question INTEGER;
