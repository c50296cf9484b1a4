package org.cycat.web;

/** A page whose text is all in its template: "about" or "api". */
public record TextView(Frame frame, String template) implements View {}
