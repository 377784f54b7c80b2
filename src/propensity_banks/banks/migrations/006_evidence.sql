CREATE TABLE _store.evidence (
    subject VARCHAR NOT NULL,
    construct VARCHAR NOT NULL,
    measure VARCHAR NOT NULL,
    value DOUBLE,
    passed BOOLEAN,
    threshold DOUBLE,
    n BIGINT,
    detail VARCHAR,
    ci_lower DOUBLE,
    ci_upper DOUBLE,
    scope VARCHAR,
    figures JSON,
    trial BOOLEAN,
    created_at TIMESTAMP
);

CREATE VIEW evidence AS SELECT * FROM _store.evidence;
