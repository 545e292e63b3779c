package dev.rollcall.sandbox.internal.external;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads the lines that an external program writes. Unlike a {@code BufferedReader}, it limits their length. */
record LineReader(InputStream in) {
    private static final int MOST_MEGABYTES = 2;

    /** Waits for the next line. The last line needs no line end. */
    JsonLine next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            throw new EOFException();
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() == MOST_MEGABYTES << 20) {
                throw ExternalFailure.garbled(
                        "it wrote a line of more than " + MOST_MEGABYTES + " MB, which is the limit");
            }
            line.write(next);
        }
        return JsonLine.parse(line.toString(StandardCharsets.UTF_8));
    }

    /** Whether the program has begun another line. */
    boolean hasMore() throws IOException {
        return in.available() > 0;
    }
}
