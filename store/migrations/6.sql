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

-- A finished game's seats repeat its kind, and say in what order games ended: by ended_at, but
-- always after the game that ended before, whatever the wall clock has done.
ALTER TABLE seat ADD COLUMN game_kind INTEGER;
ALTER TABLE seat ADD COLUMN end_order INTEGER;
UPDATE seat SET (game_kind, end_order) = (SELECT kind, ended_at FROM game WHERE id = seat.game)
WHERE NOT is_live;
CREATE TABLE last_end (end_order INTEGER NOT NULL) STRICT;
INSERT INTO last_end SELECT coalesce(max(ended_at), 0) FROM game;
CREATE INDEX finished_by_chat ON seat (chat, game_kind, end_order) WHERE is_live = 0;
CREATE INDEX finished_by_person ON seat (person, game_kind, end_order) WHERE is_live = 0;
CREATE INDEX finished_by_both ON seat (person, chat, game_kind, end_order) WHERE is_live = 0;

DROP TRIGGER game_ends_once;
CREATE TRIGGER game_ends_once AFTER UPDATE OF result ON game BEGIN
    SELECT RAISE(ABORT, 'a game ends once') WHERE OLD.result IS NOT NULL;
    UPDATE last_end SET end_order = max(end_order + 1, coalesce(NEW.ended_at, 0));
    -- An aborted game is of no kind, so no list or sum of finished games meets it.
    UPDATE seat SET is_live = 0, game_kind = iif(NEW.ending = 'aborted', -1, NEW.kind),
        end_order = (SELECT end_order FROM last_end)
    WHERE game = NEW.id;
END;

-- What a finished game is to each person who played it. One that was called off is no result.
CREATE VIEW outcome AS
SELECT own.game, own.person, iif(other.level IS NULL, coalesce(other.person, 0), -1) AS opponent,
    own.chat, other.chat AS other_chat, own.rating_after IS NOT NULL AS is_rated,
    ending NOT IN ('lost contact', 'no first move', 'annulled')
        AND result = iif(own.colour, '0-1', '1-0') AS is_win,
    ending NOT IN ('lost contact', 'no first move', 'annulled') AND result = '1/2-1/2' AS is_draw,
    ending NOT IN ('lost contact', 'no first move', 'annulled')
        AND result = iif(own.colour, '1-0', '0-1') AS is_loss
FROM seat own CROSS JOIN seat other ON other.game = own.game AND other.colour = 1 - own.colour
CROSS JOIN game ON game.id = own.game
WHERE own.person IS NOT NULL AND own.game_kind = 0 AND own.end_order IS NOT NULL
    AND other.end_order IS NOT NULL;

-- The sums of those outcomes. Only the triggers below write here.
CREATE TABLE tally (
    person INTEGER NOT NULL,
    opponent INTEGER NOT NULL, -- 0 for those who have been forgotten, -1 for the computer
    chat INTEGER NOT NULL,
    other_chat INTEGER NOT NULL,
    games INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (person, opponent, chat, other_chat)
) STRICT, WITHOUT ROWID;
INSERT INTO tally
SELECT person, opponent, chat, other_chat, count(*), sum(is_rated), sum(is_win), sum(is_draw),
    sum(is_loss)
FROM outcome GROUP BY 1, 2, 3, 4;

-- Who has played rated games from a chat, with a copy of their rating to sort by. Likewise.
CREATE TABLE standing (
    person INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    value REAL,
    PRIMARY KEY (person, chat)
) STRICT, WITHOUT ROWID;
INSERT INTO standing
SELECT person, chat, sum(rated), (SELECT value FROM rating WHERE person = tally.person)
FROM tally WHERE rated GROUP BY 1, 2;
CREATE INDEX standing_by_rating ON standing (chat, value DESC);
CREATE TRIGGER rating_is_set AFTER INSERT ON rating BEGIN
    UPDATE standing SET value = NEW.value WHERE person = NEW.person;
END;
CREATE TRIGGER rating_is_changed AFTER UPDATE OF value ON rating BEGIN
    UPDATE standing SET value = NEW.value WHERE person = NEW.person;
END;

-- A subroutine: to insert an outcome here adds it to both tables, or with sign -1 takes it out.
CREATE VIEW counting AS SELECT 1 AS sign, * FROM outcome WHERE false;
CREATE TRIGGER outcome_is_counted INSTEAD OF INSERT ON counting BEGIN
    INSERT INTO tally VALUES (NEW.person, NEW.opponent, NEW.chat, NEW.other_chat, NEW.sign,
        NEW.sign * NEW.is_rated, NEW.sign * NEW.is_win, NEW.sign * NEW.is_draw,
        NEW.sign * NEW.is_loss)
    ON CONFLICT DO UPDATE SET games = games + excluded.games, rated = rated + excluded.rated,
        wins = wins + excluded.wins, draws = draws + excluded.draws,
        losses = losses + excluded.losses;
    DELETE FROM tally WHERE NEW.sign < 0 AND games = 0 AND person = NEW.person
        AND opponent = NEW.opponent AND chat = NEW.chat AND other_chat = NEW.other_chat;
    INSERT INTO standing
    SELECT NEW.person, NEW.chat, NEW.sign, (SELECT value FROM rating WHERE person = NEW.person)
    WHERE NEW.is_rated ON CONFLICT DO UPDATE SET rated = rated + excluded.rated;
    DELETE FROM standing
    WHERE NEW.sign < 0 AND rated = 0 AND person = NEW.person AND chat = NEW.chat;
END;

CREATE TRIGGER finished_seat_is_added AFTER INSERT ON seat WHEN NOT NEW.is_live BEGIN
    UPDATE seat SET (game_kind, end_order) = (SELECT kind, ended_at FROM game WHERE id = NEW.game)
    WHERE game = NEW.game AND colour = NEW.colour AND end_order IS NULL;
    UPDATE last_end SET end_order = ended_at FROM game WHERE id = NEW.game AND ended_at > end_order;
    INSERT INTO counting SELECT 1, * FROM outcome WHERE game = NEW.game;
END;
CREATE TRIGGER finished_seat_will_change
BEFORE UPDATE OF is_live, person, level, chat, rating_after ON seat WHEN NOT OLD.is_live BEGIN
    INSERT INTO counting SELECT -1, * FROM outcome WHERE game = OLD.game;
END;
CREATE TRIGGER finished_seat_has_changed
AFTER UPDATE OF is_live, person, level, chat, rating_after ON seat WHEN NOT NEW.is_live BEGIN
    UPDATE seat SET (game_kind, end_order) = (SELECT kind, ended_at FROM game WHERE id = NEW.game)
    WHERE game = NEW.game AND colour = NEW.colour AND end_order IS NULL;
    INSERT INTO counting SELECT 1, * FROM outcome WHERE game = NEW.game;
END;
CREATE TRIGGER finished_seat_is_removed BEFORE DELETE ON seat WHEN NOT OLD.is_live BEGIN
    INSERT INTO counting SELECT -1, * FROM outcome WHERE game = OLD.game;
END;

-- A finished game's ending changes only when it is annulled.
CREATE TRIGGER ending_will_change BEFORE UPDATE OF ending ON game WHEN OLD.result IS NOT NULL BEGIN
    INSERT INTO counting SELECT -1, * FROM outcome WHERE game = OLD.id;
END;
CREATE TRIGGER ending_has_changed AFTER UPDATE OF ending ON game WHEN OLD.result IS NOT NULL BEGIN
    INSERT INTO counting SELECT 1, * FROM outcome WHERE game = NEW.id;
END;

-- How many of a game's half-moves were there when it began.
ALTER TABLE game ADD COLUMN opening_plies INTEGER NOT NULL DEFAULT 0;

-- The game's revision when this seat last asked to take a move back, and whether that is unanswered.
ALTER TABLE seat ADD COLUMN takeback_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN wants_takeback INTEGER NOT NULL DEFAULT 0;

-- Whom else a challenge is to, while it is an admin's proposal of a game between two people.
ALTER TABLE challenge ADD COLUMN second_address TEXT;
ALTER TABLE challenge ADD COLUMN second_handle TEXT;
ALTER TABLE inbox ADD COLUMN second_kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE inbox ADD COLUMN second_address TEXT;
ALTER TABLE inbox ADD COLUMN second_name TEXT;
ALTER TABLE inbox ADD COLUMN second_handle TEXT;

CREATE INDEX person_by_name ON person (name COLLATE NOCASE);
CREATE INDEX person_by_handle ON person (handle COLLATE NOCASE);
CREATE INDEX mistake_by_tries ON mistake (person, tries, game DESC, ply) WHERE NOT is_mended;

-- Who has been forgotten, and which chats, while rows still point to them. See store/forgetting.h.
ALTER TABLE person ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;
CREATE TABLE erased_person (
    person INTEGER PRIMARY KEY REFERENCES person ON DELETE CASCADE,
    address TEXT, -- until `seen` has been cleared of it
    cleared_to TEXT NOT NULL DEFAULT '' -- a key of `seen`
) STRICT;
CREATE TABLE erased_chat (chat INTEGER PRIMARY KEY REFERENCES chat) STRICT;

-- A job's priority is now its lane. See enum job_lane.
UPDATE job SET priority = 2 WHERE kind = 6;
UPDATE job SET priority = -1
WHERE kind = 1 AND EXISTS (SELECT 1 FROM seat WHERE game = job.game AND level < 8);

-- Themes stand beside `puzzle`, as a new column would have SQLite check millions of rows.
CREATE TABLE puzzle_themes (
    puzzle TEXT PRIMARY KEY,
    names TEXT NOT NULL,
    motifs INTEGER NOT NULL, -- see enum motif
    band INTEGER NOT NULL -- with `motifs`, where it is in puzzle_by_motif
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzle_by_motif (
    motif INTEGER NOT NULL,
    band INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (motif, band, puzzle)
) STRICT, WITHOUT ROWID;
-- Has a row while puzzles with later ids may still lack their themes.
CREATE TABLE themed_up_to (puzzle TEXT NOT NULL) STRICT;
INSERT INTO themed_up_to SELECT '' FROM puzzle LIMIT 1;

ALTER TABLE attempt ADD COLUMN motifs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempt ADD COLUMN theme_asked TEXT;
ALTER TABLE attempt ADD COLUMN help INTEGER NOT NULL DEFAULT 0; -- see enum puzzle_help
ALTER TABLE puzzle_rating ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_rating ADD COLUMN best_streak INTEGER NOT NULL DEFAULT 0;

ALTER TABLE evaluation ADD COLUMN sequel TEXT; -- the engine's line after `best`

-- See store/explorations.h.
CREATE TABLE exploration (
    id INTEGER PRIMARY KEY REFERENCES game,
    person INTEGER NOT NULL REFERENCES person,
    chat INTEGER NOT NULL REFERENCES chat,
    source INTEGER REFERENCES game,
    start_fen TEXT NOT NULL,
    game_moves TEXT NOT NULL,
    line TEXT NOT NULL,
    ply INTEGER NOT NULL,
    bottom INTEGER NOT NULL,
    typed_below INTEGER NOT NULL,
    is_in_mind INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    UNIQUE (person, chat)
) STRICT;

-- See store/dailies.h.
CREATE TABLE daily (
    day INTEGER PRIMARY KEY,
    puzzle TEXT NOT NULL,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating INTEGER NOT NULL,
    themes TEXT,
    motifs INTEGER NOT NULL
) STRICT;
CREATE TABLE daily_card (
    id INTEGER PRIMARY KEY REFERENCES game,
    chat INTEGER NOT NULL REFERENCES chat,
    day INTEGER NOT NULL REFERENCES daily,
    thread TEXT,
    code TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX daily_card_by_chat ON daily_card (chat);
CREATE TABLE daily_entrant (
    card INTEGER NOT NULL REFERENCES daily_card ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES person,
    PRIMARY KEY (card, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_entrant_by_person ON daily_entrant (person);
CREATE TABLE daily_try (
    game INTEGER PRIMARY KEY REFERENCES game,
    person INTEGER NOT NULL REFERENCES person,
    day INTEGER NOT NULL REFERENCES daily,
    solved_at INTEGER NOT NULL,
    UNIQUE (person, day)
) STRICT;
CREATE TABLE daily_order (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL UNIQUE REFERENCES chat,
    person INTEGER REFERENCES person,
    thread TEXT,
    time_of_day INTEGER NOT NULL
) STRICT;
CREATE INDEX daily_order_by_person ON daily_order (person);
CREATE TRIGGER daily_is_unscheduled AFTER DELETE ON daily_order BEGIN
    DELETE FROM schedule WHERE kind = 4 AND subject = OLD.id;
END;

-- An enum look of store/analysis.h.
ALTER TABLE evaluation ADD COLUMN look INTEGER NOT NULL DEFAULT 0;
ALTER TABLE job ADD COLUMN look INTEGER NOT NULL DEFAULT 0;

-- Who waits for a stranger to play. See store/seeks.h.
CREATE TABLE seek (
    person INTEGER PRIMARY KEY REFERENCES person,
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    colour INTEGER CHECK (colour IN (0, 1)), -- NULL for by lot
    is_fide INTEGER NOT NULL,
    move_time INTEGER NOT NULL,
    since INTEGER NOT NULL,
    lapses_at INTEGER NOT NULL
) STRICT;
CREATE INDEX seek_by_terms ON seek (move_time, is_fide);
CREATE INDEX seek_by_chat ON seek (chat);
CREATE TRIGGER seek_is_unscheduled AFTER DELETE ON seek BEGIN
    DELETE FROM schedule WHERE kind = 5 AND subject = OLD.person;
END;

-- Strangers know each other by an alias alone.
ALTER TABLE person ADD COLUMN alias TEXT;
ALTER TABLE game ADD COLUMN is_among_strangers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN is_among_strangers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN is_hidden INTEGER NOT NULL DEFAULT 0; -- from its target

-- Who last wrote in a private chat, where its address does not tell.
ALTER TABLE chat ADD COLUMN owner INTEGER REFERENCES person ON DELETE SET NULL;
CREATE INDEX chat_by_owner ON chat (owner) WHERE owner IS NOT NULL;

-- What `other` is to `person`, and how much has come from them. See store/contacts.h.
CREATE TABLE contact (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES person,
    other INTEGER NOT NULL REFERENCES person,
    is_stranger INTEGER NOT NULL DEFAULT 0,
    is_muted INTEGER NOT NULL DEFAULT 0,
    is_blocked INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person, other)
) STRICT;
CREATE INDEX contact_by_other ON contact (other);
CREATE TABLE contact_count (
    contact INTEGER NOT NULL REFERENCES contact ON DELETE CASCADE,
    kind INTEGER NOT NULL, -- see enum ration_kind
    until INTEGER NOT NULL,
    used INTEGER NOT NULL,
    PRIMARY KEY (contact, kind)
) STRICT, WITHOUT ROWID;

-- More terms of a game. Times are in milliseconds, and a clock_time of 0 is no clock.
ALTER TABLE game ADD COLUMN clock_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game ADD COLUMN is_casual INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN clock_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenge ADD COLUMN is_casual INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seek ADD COLUMN clock_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seek ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seek ADD COLUMN is_casual INTEGER NOT NULL DEFAULT 0;

-- See store/tournaments.h.
CREATE TABLE tournament (
    id INTEGER PRIMARY KEY REFERENCES game,
    chat INTEGER NOT NULL REFERENCES chat,
    thread TEXT,
    organiser INTEGER REFERENCES person,
    stage INTEGER NOT NULL DEFAULT 0, -- see enum tournament_stage
    format INTEGER NOT NULL, -- see enum tournament_format
    rounds INTEGER NOT NULL,
    round INTEGER NOT NULL DEFAULT 0,
    start_fen TEXT NOT NULL,
    is_fide INTEGER NOT NULL,
    move_time INTEGER NOT NULL,
    clock_time INTEGER NOT NULL DEFAULT 0,
    increment INTEGER NOT NULL DEFAULT 0,
    is_casual INTEGER NOT NULL DEFAULT 0,
    opened_at INTEGER NOT NULL,
    started_at INTEGER,
    ended_at INTEGER
) STRICT;
CREATE INDEX tournament_by_chat ON tournament (chat);
CREATE INDEX tournament_by_organiser ON tournament (organiser);
CREATE TRIGGER round_comes_next BEFORE UPDATE OF round ON tournament
WHEN NEW.round != OLD.round + 1 BEGIN
    SELECT RAISE(ABORT, 'a round starts once, and after the one before');
END;
CREATE TABLE entrant (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournament ON DELETE CASCADE,
    person INTEGER REFERENCES person, -- NULL once they are forgotten
    number INTEGER, -- NULL until the start
    rating INTEGER NOT NULL DEFAULT 0,
    is_withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, number)
) STRICT;
CREATE UNIQUE INDEX entrant_by_person ON entrant (person, tournament);
CREATE TABLE tournament_board (
    tournament INTEGER NOT NULL REFERENCES tournament,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    white INTEGER NOT NULL, -- an entrant's number
    black INTEGER NOT NULL, -- or 0 for a bye
    game INTEGER REFERENCES game,
    absent INTEGER NOT NULL DEFAULT 0, -- a bit for each colour
    PRIMARY KEY (tournament, round, number)
) STRICT, WITHOUT ROWID;
ALTER TABLE game ADD COLUMN tournament INTEGER;
-- See store/conditionals.h.
CREATE TABLE conditional (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES game,
    colour INTEGER NOT NULL CHECK (colour IN (0, 1)),
    moves TEXT NOT NULL
) STRICT;
CREATE INDEX conditional_by_game ON conditional (game, colour);
CREATE TRIGGER conditionals_end_with_game AFTER UPDATE OF result ON game BEGIN
    DELETE FROM conditional WHERE game = NEW.id;
END;
CREATE TRIGGER conditionals_end_with_takeback AFTER DELETE ON move BEGIN
    DELETE FROM conditional WHERE game = OLD.game;
END;

-- See store/vacations.h.
CREATE TABLE vacation (
    person INTEGER NOT NULL REFERENCES person,
    began_at INTEGER NOT NULL,
    days INTEGER NOT NULL CHECK (days > 0),
    is_open INTEGER NOT NULL
) STRICT;
CREATE INDEX vacation_by_person ON vacation (person);
CREATE UNIQUE INDEX open_vacation ON vacation (person) WHERE is_open;
CREATE TRIGGER erased_vacation_is_unscheduled AFTER DELETE ON vacation WHEN OLD.is_open BEGIN
    DELETE FROM schedule WHERE kind = 14 AND subject = OLD.person;
END;

-- NULL in a game without a clock. See store/clocks.h.
ALTER TABLE seat ADD COLUMN clock_left INTEGER;
ALTER TABLE move ADD COLUMN clock_left INTEGER;
CREATE INDEX live_clock ON seat (chat, game) WHERE is_live = 1 AND clock_left IS NOT NULL;
-- Vote chess. See store/ballots.h.
CREATE TABLE ballot (
    game INTEGER PRIMARY KEY REFERENCES game,
    starter INTEGER REFERENCES person,
    window_ms INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    closes_at INTEGER NOT NULL,
    drawn_at INTEGER NOT NULL,
    redraws INTEGER NOT NULL,
    corrected_at INTEGER NOT NULL,
    corrections INTEGER NOT NULL
) STRICT;
CREATE INDEX ballot_by_starter ON ballot (starter);
CREATE TABLE vote (
    id INTEGER PRIMARY KEY, -- the order in which they were cast
    game INTEGER NOT NULL REFERENCES ballot ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES person,
    plies INTEGER NOT NULL, -- how many had been played
    uci TEXT NOT NULL,
    UNIQUE (game, person)
) STRICT;
CREATE INDEX vote_by_person ON vote (person);

-- See store/bans.h.
CREATE TABLE ban (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE,
    was_told INTEGER NOT NULL DEFAULT 0 -- in a group
) STRICT;

-- See store/announcements.h.
CREATE TABLE announcement (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    author INTEGER REFERENCES person,
    text TEXT NOT NULL,
    told INTEGER -- NULL in a draft
) STRICT;
CREATE INDEX announcement_by_author ON announcement (author);
CREATE TABLE announcement_chat (
    account INTEGER NOT NULL REFERENCES account,
    chat INTEGER NOT NULL REFERENCES chat,
    PRIMARY KEY (account, chat)
) STRICT, WITHOUT ROWID;

-- See store/vitals.h.
CREATE TABLE last_poll (
    account INTEGER PRIMARY KEY REFERENCES account,
    at INTEGER NOT NULL
) STRICT;
CREATE TABLE reply_time (
    limit_ms INTEGER PRIMARY KEY,
    count INTEGER NOT NULL,
    total_ms INTEGER NOT NULL
) STRICT;
ALTER TABLE outbox ADD COLUMN asked_at INTEGER;
