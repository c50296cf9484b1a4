package org.cycat.web;

/** A named value, with the address of its definition. */
public record Fact(String name, String symbol, String definition, String definitionHref, Value value) {}
