-- Format 1.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    standing TEXT NOT NULL,
    created BIGINT NOT NULL
);

CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created BIGINT NOT NULL);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE sign_in_links (hash TEXT PRIMARY KEY, player TEXT NOT NULL UNIQUE, expires BIGINT NOT NULL);

-- Who a player is elsewhere, such as "discord:1234".
CREATE TABLE identities (identity TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE INDEX identities_by_player ON identities (player);

-- Groups with a leaderboard of their own, such as one Discord server.
CREATE TABLE circles (circle TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (circle, player));
CREATE INDEX circles_by_player ON circles (player);

-- From status on, the columns change a few times in a match's life; the others never do.
CREATE TABLE matches (
    id SERIAL_KEY,
    public_id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    version BIGINT NOT NULL,
    options TEXT NOT NULL,
    terms TEXT NOT NULL,
    labels TEXT,
    created BIGINT NOT NULL,
    status TEXT NOT NULL,
    listed BIGINT NOT NULL,
    summary TEXT NOT NULL,
    setup TEXT NOT NULL
);
CREATE INDEX listed_matches ON matches (status, id) WHERE listed = 1;

-- What every event changes, kept narrow so that the matches of one commit share a few pages.
CREATE TABLE heads (
    match_id BIGINT_KEY,
    seq BIGINT NOT NULL,
    last_event BIGINT NOT NULL,
    turn BIGINT,
    updated BIGINT NOT NULL,
    due BIGINT,
    ticking BIGINT NOT NULL
);
CREATE INDEX due_heads ON heads (due) WHERE due IS NOT NULL;
CREATE INDEX ticking_heads ON heads (match_id) WHERE ticking = 1;

-- Each event points at the one before it in its match. An index by match would make a commit write a
-- page for every match in it; this way it only writes the table's end.
CREATE TABLE events (
    id SERIAL_KEY,
    match_id BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    previous BIGINT NOT NULL,
    at BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE participants (
    player TEXT NOT NULL,
    match_id BIGINT NOT NULL,
    running BIGINT NOT NULL,
    rating_change DOUBLE PRECISION,
    PRIMARY KEY (player, match_id)
) WITHOUT ROWID;
CREATE INDEX running_participants ON participants (player, running, match_id) WHERE running = 1;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    PRIMARY KEY (player, pool)
) WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (pool, (rating - 2 * deviation));

CREATE TABLE daily_scores (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    PRIMARY KEY (player, board)
) WITHOUT ROWID;
CREATE INDEX daily_scores_by_rank ON daily_scores (board, score DESC, finished);

-- Spans in which no node ran. Clocks are not charged for them.
CREATE TABLE outages (id SERIAL_KEY, began BIGINT NOT NULL, ended BIGINT NOT NULL);
CREATE TABLE heartbeat (at BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);

-- What the host and the front ends keep for themselves, each on a shelf of its own.
CREATE TABLE notes (shelf TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (shelf, name));

-- Work that one node does at a time, such as a Discord shard.
CREATE TABLE leases (name TEXT PRIMARY KEY, holder TEXT NOT NULL, expires BIGINT NOT NULL);

-- What other nodes must hear of and is no event, such as a new name. Only the latest are kept.
CREATE TABLE bulletins (id SERIAL_KEY, topic TEXT NOT NULL, subject TEXT NOT NULL);

-- Who is at which table on which node. A node's sightings count until it expires.
CREATE TABLE nodes (id TEXT PRIMARY KEY, expires BIGINT NOT NULL);
CREATE TABLE sightings (
    public_id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    node TEXT NOT NULL,
    connected BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    PRIMARY KEY (public_id, seat, node)
) WITHOUT ROWID;
CREATE INDEX sightings_by_node ON sightings (node);
