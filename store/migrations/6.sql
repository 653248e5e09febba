-- When the event was sent, by the platform's clock; NULL if it does not say.
ALTER TABLE inbox ADD COLUMN sent_at INTEGER;

-- A finished game's seat kept this mark in its draw columns.
ALTER TABLE seat ADD COLUMN asked_rematch INTEGER NOT NULL DEFAULT 0;
UPDATE seat SET asked_rematch = 1, offers_draw = 0, offered_at = 0
WHERE NOT is_live AND offered_at = (SELECT revision FROM game WHERE id = seat.game);

-- All that is to happen later. See store/schedule.h.
CREATE TABLE schedule (
    kind INTEGER NOT NULL, -- see enum appointment_kind
    subject INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX schedule_by_time ON schedule (due_at);

-- An offer's entry follows its row, whoever changes that.
INSERT INTO schedule SELECT 1, id, lapses_at FROM challenge;
DROP INDEX challenge_by_time;
CREATE TRIGGER offer_is_scheduled AFTER INSERT ON challenge BEGIN
    INSERT INTO schedule VALUES (1, NEW.id, NEW.lapses_at);
END;
CREATE TRIGGER offer_is_rescheduled AFTER UPDATE OF lapses_at ON challenge BEGIN
    REPLACE INTO schedule VALUES (1, NEW.id, NEW.lapses_at);
END;
CREATE TRIGGER offer_is_unscheduled AFTER DELETE ON challenge BEGIN
    DELETE FROM schedule WHERE kind = 1 AND subject = OLD.id;
END;

-- The tag that the platform gave, such as "pt-br"; for a person, the latest that it gave.
ALTER TABLE inbox ADD COLUMN sender_language TEXT;
ALTER TABLE person ADD COLUMN language TEXT;

-- Tidying waits apart from what people wait for. See store/outbox.h.
ALTER TABLE outbox ADD COLUMN line INTEGER GENERATED ALWAYS AS (CASE
    WHEN kind = 3 THEN 1
    WHEN kind = 2 AND coalesce(choices, news, prompt, board) IS NULL THEN 2
    ELSE 0 END) VIRTUAL;
-- 0 for a board that has taken an older one's place at the front.
ALTER TABLE outbox ADD COLUMN is_behind INTEGER NOT NULL DEFAULT 1;
DROP INDEX outbox_by_chat;
CREATE INDEX outbox_by_chat ON outbox (chat, line, is_behind);
