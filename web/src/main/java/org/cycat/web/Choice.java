package org.cycat.web;

/** An option of a list, or a check box. */
public record Choice(String value, String text, boolean chosen) {}
