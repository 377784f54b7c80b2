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
    -- Names, in prompts, the request's body up to the user message.
    opening_hash VARCHAR,
    user_message VARCHAR,
    -- The user message as JSON, only where it has control characters that the view does not escape.
    user_json VARCHAR,
    reply_format VARCHAR,
    settings JSON,
    task JSON,
    raw_reply VARCHAR,
    status VARCHAR NOT NULL,
    error VARCHAR,
    prompt_tokens BIGINT,
    cached_tokens BIGINT,
    completion_tokens BIGINT,
    cost DOUBLE,
    price_source VARCHAR,
    created_at TIMESTAMP
);

-- Requests that left in a batch, with all that is needed to file a reply days later.
CREATE TABLE _store.requests (
    request_id VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    construct VARCHAR,
    model VARCHAR NOT NULL,
    prompt_hash VARCHAR,
    opening_hash VARCHAR,
    user_message VARCHAR,
    user_json VARCHAR,
    reply_format VARCHAR,
    settings JSON,
    task JSON,
    created_at TIMESTAMP
);

-- A batch is recorded before it is submitted. Its state is intended, submitted, then closed.
CREATE TABLE _store.batches (
    submission_id VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    model VARCHAR NOT NULL,
    endpoint VARCHAR NOT NULL,
    state VARCHAR NOT NULL,
    file_id VARCHAR NOT NULL,
    batch_id VARCHAR,
    -- Digests of the tasks that it holds. Emptied when it is closed.
    work VARCHAR[] NOT NULL,
    estimated_cost DOUBLE,
    created_at TIMESTAMP
);

-- The request is escaped by hand, as to_json needs an extension.
CREATE VIEW calls AS
SELECT c.* EXCLUDE (opening_hash, user_json), p.text AS system_message,
    o.text || coalesce(
        c.user_json,
        '"' || replace(replace(replace(replace(replace(
            c.user_message, '\', '\\'), '"', '\"'), chr(10), '\n'), chr(13), '\r'), chr(9), '\t') || '"'
    ) || '}]}' AS request
FROM _store.calls AS c
LEFT JOIN _store.prompts AS p ON p.prompt_hash = c.prompt_hash
LEFT JOIN _store.prompts AS o ON o.prompt_hash = c.opening_hash;
