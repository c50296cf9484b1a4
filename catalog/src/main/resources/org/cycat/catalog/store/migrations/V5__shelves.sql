-- Records of the kinds that need no table of their own: one for each kind and entry, as JSON.
CREATE TABLE IF NOT EXISTS shelved (
    id       BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind     VARCHAR NOT NULL,
    family   VARCHAR NOT NULL,
    label    VARCHAR NOT NULL,
    body     VARCHAR NOT NULL,
    revision BIGINT NOT NULL REFERENCES provenance,
    UNIQUE (label, family, kind)
);
CREATE INDEX IF NOT EXISTS shelved_by_kind ON shelved (kind, family, id);

-- Tells the index which entries have lost a record, and a restored catalog which numbers of bases were given out.
CREATE TABLE IF NOT EXISTS deletion (
    revision BIGINT NOT NULL REFERENCES provenance,
    label    VARCHAR NOT NULL,
    basis_id BIGINT
);

-- It told the same of metrics, to indexes of a layout that is now built anew.
DROP TABLE IF EXISTS deleted_metric;
