package org.cycat.catalog.record.model;

import org.cycat.catalog.store.Provenance;
import org.cycat.compute.regression.Model;

/** A model as a record of the catalog. */
public record StoredModel(Model model, Provenance provenance) {}
