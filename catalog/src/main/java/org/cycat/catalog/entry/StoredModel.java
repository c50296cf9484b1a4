package org.cycat.catalog.entry;

import org.cycat.compute.regression.Model;

/** A model as a record of the catalog. */
public record StoredModel(Model model, Provenance provenance) {}
