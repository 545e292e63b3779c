package dev.rollcall.console.internal.terminal;

import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Standard output or standard error. Whatever is printed stays text: control characters are shown, not obeyed. */
public final class Screen {
    /** Everything is laid out for this many columns. */
    public static final int WIDTH = 80;

    /** The smallest terminal that is usual has this many lines. */
    public static final int HEIGHT = 24;

    private final OutputStream stream;
    private final Charset charset;
    private final Looks looks;
    private volatile @Nullable IOException failure;
    private final AtomicInteger linesWritten = new AtomicInteger();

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
        this.stream = stream;
        this.charset = charset;
        this.looks = looks;
    }

    public Looks looks() {
        return looks;
    }

    /** The error that has stopped all output, if there has been one. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    public void blank() {
        line("");
    }

    /** Prints text as it is, which may have several lines, and ends the line. */
    public void line(String text) {
        line(Span.Colour.PLAIN.of(text));
    }

    public void line(Span... spans) {
        linesWritten.incrementAndGet();
        send(paint(spans) + System.lineSeparator());
    }

    public int linesWritten() {
        return linesWritten.get();
    }

    /** Prints without ending the line: a prompt, or a whole JSON or CSV document. */
    public void print(String text) {
        send(Words.printable(text));
    }

    public void print(Span... spans) {
        send(paint(spans));
    }

    /** Prints a document that comes in pieces. */
    public Writer writer() {
        return new Writer() {
            @Override
            public void write(char[] piece, int start, int length) {
                print(new String(piece, start, length));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    /** Prints text broken into lines that fit. */
    public void paragraph(String text) {
        paragraph(text, Span.Colour.PLAIN);
    }

    public void paragraph(String text, Span.Colour colour) {
        Words.wrap(text, WIDTH).forEach(line -> line(colour.of(line)));
    }

    /** Replaces the line that the cursor is on, as a progress bar does. */
    public void rewrite(Span... spans) {
        send("\r" + " ".repeat(WIDTH - 1) + "\r" + paint(spans));
    }

    /** Clears the screen, so that earlier output cannot be seen. */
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
                            ? "\033[" + span.colour().code + "m" + Words.printable(span.text()) + "\033[0m"
                            : Words.printable(span.text()));
        }
        return text.toString();
    }

    /** A failure is kept for the end of the command, so that a game is still saved and other files are still written. */
    private synchronized void send(String text) {
        try {
            if (failure == null) {
                stream.write(text.getBytes(charset));
                stream.flush();
            }
        } catch (IOException e) {
            failure = e;
        }
    }
}
