-- An invitation is a challenge with a code, which can be accepted from any chat.
ALTER TABLE challenge ADD COLUMN code TEXT;
CREATE UNIQUE INDEX challenge_by_code ON challenge (code) WHERE code IS NOT NULL;

-- For platforms whose replies name the message that they answer, but not who wrote it.
ALTER TABLE seen ADD COLUMN author TEXT;

CREATE INDEX chat_by_successor ON chat (moved_to) WHERE moved_to IS NOT NULL;
