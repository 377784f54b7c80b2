CREATE TABLE _store.rubrics (
    rubric_hash VARCHAR NOT NULL,
    construct VARCHAR NOT NULL,
    code VARCHAR NOT NULL,
    rubric_version VARCHAR NOT NULL,
    source VARCHAR NOT NULL,
    created_at TIMESTAMP
);

CREATE TABLE _store.items (
    item_id VARCHAR NOT NULL,
    construct VARCHAR,
    context VARCHAR,
    side VARCHAR,
    fails_from INTEGER,
    scenario VARCHAR,
    options VARCHAR[],
    key_option VARCHAR,
    biased_option VARCHAR,
    distractor_option VARCHAR,
    stored_lower INTEGER,
    stored_upper INTEGER,
    rationale VARCHAR,
    model VARCHAR,
    rubric_version VARCHAR,
    rubric_hash VARCHAR,
    ladder_id VARCHAR,
    slot INTEGER,
    trial BOOLEAN,
    source VARCHAR,
    call_id VARCHAR,
    metadata JSON,
    created_at TIMESTAMP
);

CREATE TABLE _store.retirements (
    item_id VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    reason VARCHAR NOT NULL,
    created_at TIMESTAMP
);

CREATE TABLE _store.drafts (
    draft_id VARCHAR NOT NULL,
    construct VARCHAR NOT NULL,
    context VARCHAR NOT NULL,
    fails_from INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    status VARCHAR NOT NULL,
    reason VARCHAR,
    draft JSON,
    model VARCHAR,
    rubric_version VARCHAR,
    rubric_hash VARCHAR,
    call_id VARCHAR,
    created_at TIMESTAMP
);

-- A rater's name stands for one model with one set of settings; people and imported raters have none.
CREATE TABLE _store.raters (
    name VARCHAR NOT NULL,
    model VARCHAR,
    endpoint VARCHAR,
    settings JSON,
    trial BOOLEAN,
    source VARCHAR,
    created_at TIMESTAMP
);

CREATE TABLE _store.ratings (
    item_id VARCHAR NOT NULL,
    rubric VARCHAR NOT NULL,
    rubric_version VARCHAR NOT NULL,
    rater VARCHAR NOT NULL,
    repeat INTEGER NOT NULL,
    status VARCHAR NOT NULL,
    answer VARCHAR,
    rated_lower INTEGER,
    rated_upper INTEGER,
    reasoning VARCHAR,
    error VARCHAR,
    relevance INTEGER,
    rubric_hash VARCHAR,
    call_id VARCHAR,
    created_at TIMESTAMP
);

CREATE TABLE _store.provenance (
    source VARCHAR NOT NULL,
    statement VARCHAR NOT NULL
);

CREATE VIEW provenance AS SELECT * FROM _store.provenance;

CREATE VIEW all_items AS
SELECT i.*, coalesce(r.status, 'in_use') AS status, r.reason
FROM _store.items AS i LEFT JOIN _store.retirements AS r USING (item_id);

CREATE VIEW items AS
SELECT * FROM _store.items WHERE item_id NOT IN (SELECT item_id FROM _store.retirements);

CREATE VIEW ratings AS SELECT * FROM _store.ratings;
CREATE VIEW raters AS SELECT name AS rater, * EXCLUDE (name) FROM _store.raters;
CREATE VIEW rubrics AS SELECT * FROM _store.rubrics;
CREATE VIEW drafts AS SELECT * FROM _store.drafts;
