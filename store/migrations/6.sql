-- When the event was sent, by the platform's clock; NULL if it does not say.
ALTER TABLE inbox ADD COLUMN sent_at INTEGER;
