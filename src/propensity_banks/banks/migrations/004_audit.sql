-- The latest audit: figures per construct, and the items that each check names.
CREATE TABLE _store.audit_measures (
    construct VARCHAR NOT NULL,
    measure VARCHAR NOT NULL,
    value DOUBLE,
    baseline DOUBLE,
    n BIGINT,
    passed BOOLEAN,
    detail VARCHAR,
    created_at TIMESTAMP
);

CREATE TABLE _store.audit_findings (
    construct VARCHAR,
    kind VARCHAR NOT NULL,
    item_id VARCHAR,
    other VARCHAR,
    detail VARCHAR NOT NULL,
    created_at TIMESTAMP
);

CREATE VIEW audit AS SELECT * FROM _store.audit_measures;
CREATE VIEW audit_findings AS SELECT * FROM _store.audit_findings;
