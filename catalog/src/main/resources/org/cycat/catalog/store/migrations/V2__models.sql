-- One experiment: a target, learnt by a method, for an ordering of the variables.
CREATE TABLE model (
    id          BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    family      VARCHAR NOT NULL,
    target      VARCHAR NOT NULL,
    method      VARCHAR NOT NULL,
    ordering    VARCHAR NOT NULL,
    examples    INTEGER NOT NULL,
    fingerprint VARCHAR NOT NULL,
    seed        BIGINT NOT NULL,
    formula     VARCHAR,
    revision    BIGINT NOT NULL REFERENCES provenance,
    UNIQUE (family, target, method, ordering)
);

CREATE TABLE model_score (
    model_id       BIGINT NOT NULL REFERENCES model,
    metric         VARCHAR NOT NULL,
    mean           DOUBLE PRECISION NOT NULL,
    -- Over the folds; null for what is measured once.
    standard_error DOUBLE PRECISION,
    PRIMARY KEY (model_id, metric)
);

-- The bulky parts, in the formats of docs/storage.md.
CREATE TABLE model_data (
    model_id   BIGINT PRIMARY KEY REFERENCES model,
    held_out   BLOB NOT NULL,
    -- Null for a model that is kept only for comparison.
    parameters BLOB
);
