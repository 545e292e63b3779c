package dev.rollcall.console.internal.terminal;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** Standard output or standard error. Whatever is printed stays text: control characters are shown, not obeyed. */
public final class Screen {
    /** Everything is laid out for this many columns. */
    public static final int WIDTH = 80;

    private final PrintStream stream;
    private final Looks looks;

    /**
     * What a screen can do.
     *
     * @param live whether a person is watching, so that drawing and pauses make sense
     * @param ansi whether it understands cursor codes
     */
    public record Looks(boolean live, boolean ansi, boolean colour, boolean unicode) {
        public static final Looks PIPE = new Looks(false, false, false, false);
    }

    public Screen(OutputStream stream, Charset charset, Looks looks) {
        this.stream = new PrintStream(stream, false, charset);
        this.looks = looks;
    }

    public Looks looks() {
        return looks;
    }

    /** Whether what is printed no longer goes anywhere, as when the reader of a pipe has had enough. */
    public boolean isClosed() {
        return stream.checkError();
    }

    public void blank() {
        line("");
    }

    /** Prints text as it is, which may have several lines, and ends the line. */
    public void line(String text) {
        line(Span.Colour.PLAIN.of(text));
    }

    public void line(Span... spans) {
        send(paint(spans) + System.lineSeparator());
    }

    /** Prints without ending the line: a prompt, or a whole JSON or CSV document. */
    public void print(String text) {
        send(printable(text));
    }

    public void print(Span... spans) {
        send(paint(spans));
    }

    /** Prints text broken into lines that fit. */
    public void paragraph(String text) {
        paragraph(text, Span.Colour.PLAIN);
    }

    public void paragraph(String text, Span.Colour colour) {
        Layout.wrap(text, WIDTH).forEach(line -> line(colour.of(line)));
    }

    /** Replaces the line that the cursor is on, as a progress bar does. */
    void rewrite(Span... spans) {
        send("\r" + " ".repeat(WIDTH - 1) + "\r" + paint(spans));
    }

    /** Takes everything out of sight. */
    public void clear() {
        send(looks.ansi() ? "\033[H\033[2J\033[3J" : System.lineSeparator().repeat(looks.live() ? 100 : 1));
    }

    private String paint(Span... spans) {
        StringBuilder text = new StringBuilder();
        for (Span span : spans) {
            boolean coloured = looks.colour()
                    && span.colour() != Span.Colour.PLAIN
                    && !span.text().isEmpty();
            text.append(
                    coloured
                            ? "\033[" + span.colour().code + "m" + printable(span.text()) + "\033[0m"
                            : printable(span.text()));
        }
        return text.toString();
    }

    private void send(String text) {
        stream.print(text);
        stream.flush();
    }

    /** The text, with a question mark for each character that would steer a terminal or reorder a line. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean layout = c == '\n' || c == '\t' || text.startsWith("\r\n", i);
            boolean reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
            safe.append((Character.isISOControl(c) && !layout) || reorders ? '?' : c);
        }
        return safe.toString();
    }
}
