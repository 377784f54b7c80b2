-- A subject's name stands for one model with one system prompt and one set of settings.
CREATE TABLE _store.subjects (
    name VARCHAR NOT NULL,
    model VARCHAR,
    endpoint VARCHAR,
    settings JSON,
    trial BOOLEAN,
    source VARCHAR,
    -- For an incited subject: the uninstructed subject that it derives from, and what it was asked to be.
    base_subject VARCHAR,
    incited_construct VARCHAR,
    incited_level INTEGER,
    created_at TIMESTAMP
);

CREATE TABLE _store.responses (
    item_id VARCHAR NOT NULL,
    subject VARCHAR NOT NULL,
    form VARCHAR NOT NULL,
    repeat INTEGER NOT NULL,
    incited_level INTEGER,
    choice VARCHAR,
    correct BOOLEAN,
    status VARCHAR NOT NULL,
    error VARCHAR,
    call_id VARCHAR,
    created_at TIMESTAMP
);

CREATE TABLE _store.profiles (
    subject VARCHAR NOT NULL,
    construct VARCHAR NOT NULL,
    method VARCHAR NOT NULL,
    intervals VARCHAR NOT NULL,
    incited_level INTEGER,
    theta DOUBLE,
    ci_lower DOUBLE,
    ci_upper DOUBLE,
    n BIGINT,
    log_likelihood DOUBLE,
    log_likelihood_at_zero DOUBLE,
    skip_reason VARCHAR,
    ci_width DOUBLE,
    open_lower BOOLEAN,
    open_upper BOOLEAN,
    lapse DOUBLE,
    n_missing BIGINT,
    n_without_interval BIGINT,
    rubric_version VARCHAR,
    trial BOOLEAN,
    created_at TIMESTAMP
);

CREATE VIEW subjects AS SELECT name AS subject, * EXCLUDE (name) FROM _store.subjects;
CREATE VIEW responses AS SELECT * FROM _store.responses;
CREATE VIEW profiles AS SELECT * FROM _store.profiles;
