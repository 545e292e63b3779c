package dev.rollcall.sandbox.internal.external;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Stands in for a player's program. It writes the next output of its script for each request, and ends if it has none. */
final class ScriptedProcess extends Process {
    private final Iterator<String> outputs;
    private final Deque<Byte> unread = new ArrayDeque<>();
    private boolean alive = true;

    /** Each character of an output is one byte, so that an output can hold bytes that are not UTF-8. */
    ScriptedProcess(List<String> outputs) {
        this.outputs = outputs.iterator();
    }

    @Override
    public OutputStream getOutputStream() {
        return new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (alive && toString(StandardCharsets.UTF_8).startsWith("{\"type\"") && outputs.hasNext()) {
                    outputs.next().chars().forEach(each -> unread.add((byte) each));
                }
                reset();
            }
        };
    }

    @Override
    public InputStream getInputStream() {
        return new InputStream() {
            @Override
            public int read() {
                alive &= !unread.isEmpty();
                return alive ? unread.remove() & 0xff : -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                int count = Math.max(1, Math.min(length, available()));
                for (int i = 0; i < count; i++) {
                    bytes[offset + i] = (byte) read();
                }
                return alive ? count : -1;
            }

            @Override
            public int available() {
                return unread.size();
            }
        };
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public boolean isAlive() {
        return alive;
    }

    @Override
    public int waitFor() {
        return 0;
    }

    @Override
    public int exitValue() {
        return 0;
    }

    @Override
    public void destroy() {
        alive = false;
    }

    @Override
    public Stream<ProcessHandle> descendants() {
        return Stream.empty();
    }
}
