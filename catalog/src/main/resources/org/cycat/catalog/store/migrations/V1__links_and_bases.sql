-- One row. Every write raises the revision and stamps its rows with it, which is how the index finds what is new.
CREATE TABLE catalog_state (
    id       UUID   NOT NULL,
    revision BIGINT NOT NULL
);
INSERT INTO catalog_state VALUES (RANDOM_UUID(), 0);

-- Where the rows of each revision came from.
CREATE TABLE provenance (
    revision BIGINT PRIMARY KEY,
    version  VARCHAR NOT NULL,
    computed TIMESTAMP WITH TIME ZONE NOT NULL
);

CREATE TABLE link (
    id             BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    family         VARCHAR NOT NULL,
    label          VARCHAR NOT NULL,
    weights        INTEGER ARRAY NOT NULL,
    degree         INTEGER NOT NULL,
    terms          BIGINT NOT NULL,
    milnor         BIGINT NOT NULL,
    sasaki_hodge   BIGINT ARRAY NOT NULL,
    -- Plus, zero, minus; empty for an even number of weights.
    signature      BIGINT ARRAY NOT NULL,
    torsion_orders BIGINT ARRAY NOT NULL,
    torsion_copies BIGINT ARRAY NOT NULL,
    torsion_proved BOOLEAN NOT NULL,
    -- The Hodge diamond as a square, row by row.
    hodge          BIGINT ARRAY NOT NULL,
    revision       BIGINT NOT NULL REFERENCES provenance,
    UNIQUE (label, family)
);

CREATE TABLE basis (
    id                BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Set for the catalog polynomial of an entry; null for a polynomial that a user saved.
    family            VARCHAR,
    label             VARCHAR NOT NULL,
    -- In the order of the variables.
    weights           INTEGER ARRAY NOT NULL,
    degree            INTEGER NOT NULL,
    variables         VARCHAR NOT NULL,
    polynomial        VARCHAR NOT NULL,
    unit_coefficients BOOLEAN NOT NULL,
    -- Of the catalog polynomial's coefficients, where they were drawn.
    seed              BIGINT,
    monomial_order    VARCHAR NOT NULL,
    -- The prime, or 0 for Q.
    characteristic    INTEGER NOT NULL,
    length            INTEGER NOT NULL,
    terms             BIGINT NOT NULL,
    top_degree        INTEGER NOT NULL,
    digest            VARCHAR NOT NULL,
    revision          BIGINT NOT NULL REFERENCES provenance,
    UNIQUE (label, family)
);

-- The bulky parts stand apart, so that listing bases does not read them.
CREATE TABLE basis_monomials (
    basis_id BIGINT PRIMARY KEY REFERENCES basis,
    encoded  VARBINARY NOT NULL
);

CREATE TABLE basis_coefficients (
    basis_id BIGINT PRIMARY KEY REFERENCES basis,
    encoded  BLOB NOT NULL
);
