package dev.rollcall.console.internal.terminal;

/** A piece of a line in one colour. */
public record Span(String text, Colour colour) {
    /** The colours, with their ANSI codes. */
    public enum Colour {
        PLAIN(""),
        BOLD("1"),
        FAINT("2"),
        RED("31"),
        GREEN("32"),
        YELLOW("33"),
        CYAN("36"),
        HEADING("1;36");

        final String code;

        Colour(String code) {
            this.code = code;
        }

        public Span of(String text) {
            return new Span(text, this);
        }
    }
}
