-- Fixed prompt text and settings repeat in thousands of calls, so each is stored once.
CREATE TABLE _store.prompts (
    prompt_hash VARCHAR NOT NULL,
    text VARCHAR NOT NULL
);

CREATE TABLE _store.calls (
    call_id VARCHAR NOT NULL,
    request_id VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    construct VARCHAR,
    model VARCHAR NOT NULL,
    served_model VARCHAR,
    endpoint VARCHAR,
    route VARCHAR NOT NULL,
    prompt_hash VARCHAR,
    user_message VARCHAR,
    settings JSON,
    task JSON,
    raw_reply VARCHAR,
    status VARCHAR NOT NULL,
    error VARCHAR,
    prompt_tokens BIGINT,
    cached_tokens BIGINT,
    completion_tokens BIGINT,
    cost DOUBLE,
    created_at TIMESTAMP
);

CREATE VIEW calls AS
SELECT c.*, p.text AS system_message
FROM _store.calls AS c LEFT JOIN _store.prompts AS p USING (prompt_hash);
