package org.cycat.web;

/** A link, with a remark to stand beside it, which may be empty. */
public record Anchor(String text, String href, String remark) {
    public Anchor(String text, String href) {
        this(text, href, "");
    }
}
