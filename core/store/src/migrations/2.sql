-- Format 2.

-- A match is one kind of stream, and shares its key.
CREATE TABLE streams (id LASTING_KEY, kind TEXT NOT NULL, name TEXT NOT NULL UNIQUE);
INSERT INTO streams (id, kind, name) SELECT id, 'match', public_id FROM matches;
ALTER TABLE heads RENAME COLUMN match_id TO stream;
ALTER TABLE events RENAME COLUMN match_id TO stream;

-- A match with so few events may never have been played. The host looks in a week, and deletes it only then.
-- They are spread over a day, or running clocks would wait behind them.
UPDATE heads SET due = NOW_MS + 604800000 + stream % 86400 * 1000 WHERE due IS NULL AND seq <= 6;

CREATE TABLE outbox (id LASTING_KEY, stream BIGINT NOT NULL, topic TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE consumers (name TEXT PRIMARY KEY, taken BIGINT NOT NULL);

-- From status on, the columns change a few times in a match's life. While Quick pairing may fill the empty
-- seat, wish says what was wished for.
DROP INDEX listed_matches;
ALTER TABLE matches RENAME TO old_matches;
CREATE TABLE matches (
    id BIGINT_KEY,
    game TEXT NOT NULL,
    version BIGINT NOT NULL,
    options TEXT NOT NULL,
    conditions TEXT NOT NULL,
    labels TEXT,
    created BIGINT NOT NULL,
    status TEXT NOT NULL,
    listed BIGINT NOT NULL,
    wish TEXT,
    summary TEXT NOT NULL,
    setup TEXT NOT NULL
);
CREATE INDEX listed_matches ON matches (status, id) WHERE listed = 1;
CREATE INDEX wished_matches ON matches (wish, id) WHERE wish IS NOT NULL;

-- A duel is a running match between two people. Whoever is only invited is not seated. Anybody may see what
-- is public on the player's page.
ALTER TABLE participants ADD COLUMN duel BIGINT NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN seated BIGINT NOT NULL DEFAULT 1;
ALTER TABLE participants ADD COLUMN public BIGINT NOT NULL DEFAULT 0;
UPDATE participants SET duel = 1 WHERE running = 1 AND match_id IN (
    SELECT id FROM old_matches WHERE terms NOT LIKE '{"opponent":"local"%' AND terms NOT LIKE '{"opponent":"bot:%'
);
UPDATE participants SET seated = 0 WHERE NOT EXISTS (
    SELECT 1 FROM old_matches WHERE id = match_id AND summary LIKE '%"' || player || '"%'
);
UPDATE participants SET public = 1 WHERE running = 0 AND match_id IN (
    SELECT id FROM old_matches WHERE terms LIKE '{"opponent":"open"%' AND summary NOT LIKE '%"result":"void"%'
);
CREATE INDEX duel_participants ON participants (player, duel, match_id, seated) WHERE duel = 1;
CREATE INDEX public_participants ON participants (player, public, match_id) WHERE public = 1;

-- Results against each level of the computer, beginning with those that format 1 rated.
CREATE TABLE level_records (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    level BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player, game, level)
) WITHOUT ROWID;
INSERT INTO level_records (player, game, level, wins, draws, losses)
SELECT player, game, level, sum(won), sum(drawn), sum(1 - won - drawn) FROM (
    SELECT player, game, CAST(substr(terms, 18, 1) AS BIGINT) AS level,
        CASE WHEN summary LIKE '{"seats":[{"player"%"winner":0%' OR summary LIKE '{"seats":[{"computer"%"winner":1%'
            THEN 1 ELSE 0 END AS won,
        CASE WHEN summary LIKE '%"winner":null%' THEN 1 ELSE 0 END AS drawn
    FROM participants JOIN old_matches ON id = match_id
    WHERE rating_change IS NOT NULL AND terms LIKE '{"opponent":"bot:%'
) AS results GROUP BY player, game, level;

-- The deviation holds as of this time.
ALTER TABLE ratings RENAME COLUMN updated TO aged;
CREATE INDEX ratings_by_age ON ratings (aged);

ALTER TABLE circles ADD COLUMN role TEXT NOT NULL DEFAULT 'member';

-- When the player was last there, to the day, or was last found to have something to keep.
ALTER TABLE players ADD COLUMN used BIGINT NOT NULL DEFAULT 0;
UPDATE players SET used = NOW_MS;
CREATE INDEX players_by_use ON players (used);

-- With the version of the analyst that made it, and when it was last read, to the day.
CREATE TABLE reviews (public_id TEXT PRIMARY KEY, analyst BIGINT NOT NULL, used BIGINT NOT NULL, body TEXT NOT NULL);
CREATE INDEX reviews_by_use ON reviews (used);
INSERT INTO reviews (public_id, analyst, used, body) SELECT name, 1, NOW_MS, body FROM notes WHERE shelf = 'review';
DELETE FROM notes WHERE shelf = 'review';
