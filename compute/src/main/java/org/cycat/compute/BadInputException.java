package org.cycat.compute;

/** The user asked for something that cannot be done. The message names the cause and is fit to show as it is. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    public BadInputException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The user's text in quotes, cut short enough to stand in a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
    }
}
