-- What lists and searches need of a checkpoint. The file holds all of it and more.
CREATE TABLE IF NOT EXISTS metric (
    id             VARCHAR PRIMARY KEY,
    geometry       VARCHAR NOT NULL,
    -- Of the geometry's definition: names are the users' own, and may repeat.
    fingerprint    VARCHAR NOT NULL,
    -- The catalog entry that the geometry is a member of, if any.
    label          VARCHAR,
    recipe         VARCHAR NOT NULL,
    seed           BIGINT NOT NULL,
    epochs         INTEGER NOT NULL,
    seconds        DOUBLE PRECISION NOT NULL,
    paper_settings BOOLEAN NOT NULL,
    singular       BOOLEAN NOT NULL,
    exact_volume   DOUBLE PRECISION NOT NULL,
    -- Null while the run is unfinished.
    sigma          DOUBLE PRECISION,
    sigma_error    DOUBLE PRECISION,
    ricci          DOUBLE PRECISION,
    ricci_error    DOUBLE PRECISION,
    volume         DOUBLE PRECISION,
    volume_error   DOUBLE PRECISION,
    -- Why it has not converged; null if it has.
    problem        VARCHAR,
    -- The name and checksum of the file that it was imported from.
    source         VARCHAR,
    revision       BIGINT NOT NULL REFERENCES provenance
);
CREATE INDEX IF NOT EXISTS metric_label ON metric (label);

CREATE TABLE IF NOT EXISTS metric_file (
    metric_id VARCHAR PRIMARY KEY REFERENCES metric ON DELETE CASCADE,
    file      BLOB NOT NULL
);
