-- The latest audit: figures per construct, and the items that each check names.
CREATE TABLE _store.audit_measures (
    construct VARCHAR NOT NULL,
    measure VARCHAR NOT NULL,
    value DOUBLE,
    baseline DOUBLE,
    n BIGINT,
    passed BOOLEAN,
    detail VARCHAR,
    state VARCHAR,
    created_at TIMESTAMP
);

CREATE TABLE _store.audit_findings (
    construct VARCHAR,
    kind VARCHAR NOT NULL,
    item_id VARCHAR,
    other VARCHAR,
    detail VARCHAR NOT NULL,
    state VARCHAR,
    created_at TIMESTAMP
);

-- Built on md5, which every DuckDB version computes alike.
CREATE VIEW _store.audited_state AS
SELECT md5(concat_ws(
    ':',
    string_agg(md5(concat_ws(
        chr(31), item_id, construct, context, scenario, array_to_string(options, chr(31)), key_option,
        stored_lower, stored_upper
    )), '' ORDER BY item_id),
    (SELECT count(*) FROM _store.retirements),
    (SELECT count(*) FROM _store.rubrics),
    (SELECT count(answer) FROM _store.ratings WHERE status = 'ok' AND repeat = 1)
)) AS state
FROM _store.items;

CREATE VIEW audit AS
SELECT
    m.* EXCLUDE (state) REPLACE (CASE WHEN m.state = s.state THEN m.passed END AS passed),
    m.state IS NOT DISTINCT FROM s.state AS is_current
FROM _store.audit_measures AS m, _store.audited_state AS s;

CREATE VIEW audit_findings AS
SELECT f.* EXCLUDE (state), f.state IS NOT DISTINCT FROM s.state AS is_current
FROM _store.audit_findings AS f, _store.audited_state AS s;
