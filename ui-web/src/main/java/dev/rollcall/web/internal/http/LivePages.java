package dev.rollcall.web.internal.http;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.Uninterruptibles;
import io.javalin.http.sse.SseClient;
import io.javalin.http.sse.SseHandler;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps open pages up to date, with server-sent events. A slow browser holds up nobody: it skips to the latest state. */
public final class LivePages implements AutoCloseable {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);

    private final ExecutorService senders;
    private final Consumer<String> warn;
    private final Multiset<String> people = HashMultiset.create();
    private final Audience everybody = new Audience();

    /** Hundreds of threads that drew at once would leave no time for anything else, such as storing moves. */
    private final Semaphore drawing = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    private volatile boolean isClosed;

    public LivePages(ExecutorService senders, Consumer<String> warn) {
        this.senders = senders;
        this.warn = warn;
    }

    /** Answers with a stream. It sends the parts now, and whichever of them have changed each time that the audience is told. */
    public void stream(Visit visit, Audience audience, Supplier<List<Part>> parts) {
        if (!"text/event-stream".equals(visit.context().header("Accept"))) {
            throw Refusal.notFound("This address is for a page's script, and is not a page.");
        }
        String person = visit.sender();
        requireRoom(person);
        new SseHandler(client -> new OpenPage(client, parts).open(person, audience)).handle(visit.context());
    }

    private synchronized void requireRoom(String person) {
        if (people.count(person) >= ServerLimits.OPEN_PAGES_EACH) {
            throw Refusal.tooMany(
                    "You have " + ServerLimits.OPEN_PAGES_EACH + " pages open, which is the limit. Close some tabs.");
        }
        if (people.size() >= ServerLimits.OPEN_PAGES) {
            throw Refusal.serverHas(ServerLimits.OPEN_PAGES, "pages open", "Try again in a minute.");
        }
    }

    private synchronized void count(String person, boolean opens) {
        if (opens) {
            people.add(person);
        } else {
            people.remove(person);
        }
    }

    /** A page that has waited too long is drawn out of turn, so that a slow drawing cannot stop the others. */
    private String inTurn(Supplier<String> work) {
        boolean hasTurn = Uninterruptibles.tryAcquireUninterruptibly(drawing, LONGEST_WAIT);
        try {
            return work.get();
        } finally {
            drawing.release(hasTurn ? 1 : 0);
        }
    }

    /** Call this every few seconds. It shows what has changed with time alone, and notices the browsers that have gone. */
    public void refresh() {
        everybody.update();
    }

    @Override
    public void close() {
        isClosed = true;
        refresh();
    }

    private final class OpenPage implements Runnable {
        private final SseClient client;
        private final Supplier<List<Part>> parts;
        private final Map<String, String> sent = new HashMap<>();

        /** How many updates have been asked for and not yet made. While it is above 0, one thread is sending. */
        private final AtomicInteger asked = new AtomicInteger();

        OpenPage(SseClient client, Supplier<List<Part>> parts) {
            this.client = client;
            this.parts = parts;
        }

        void open(String person, Audience audience) {
            client.keepAlive();
            count(person, true);
            client.onClose(() -> {
                audience.remove(this);
                everybody.remove(this);
                count(person, false);
            });
            audience.add(this);
            everybody.add(this);
            run();
        }

        @Override
        public void run() {
            if (asked.getAndIncrement() == 0) {
                senders.execute(this::sendUntilCurrent);
            }
        }

        private void sendUntilCurrent() {
            try {
                int seen;
                do {
                    seen = asked.get();
                    send();
                } while (asked.addAndGet(-seen) > 0);
            } catch (RuntimeException e) {
                if (!isClosed && !(e instanceof Refusal)) {
                    warn.accept("A page cannot be shown: " + e);
                }
                client.close();
            }
        }

        private void send() {
            if (isClosed || client.terminated()) {
                client.close();
                return;
            }
            String changes = inTurn(this::changes);
            write(
                    changes.isEmpty()
                            ? ": no change\n\n"
                            : "data: " + changes.replace("\r", "").replace("\n", "\ndata: ") + "\n\n");
        }

        private String changes() {
            StringBuilder message = new StringBuilder();
            for (Part part : parts.get()) {
                String html = part.content().render();
                boolean isNews = switch (part.kind()) {
                    case STATE -> !html.equals(sent.put(part.id(), html));
                    case FOLLOWS -> !html.isEmpty();
                    case REPLACES -> true;
                };
                if (isNews) {
                    message.append("<div id=\"")
                            .append(part.id())
                            .append("\" hx-swap-oob=\"")
                            .append(part.kind() == Part.Kind.FOLLOWS ? "beforeend" : "innerHTML")
                            .append("\">")
                            .append(html)
                            .append("</div>");
                }
            }
            return message.toString();
        }

        /** Javalin's own method for an event copies it a character at a time, which is slow for a large board. */
        private void write(String event) {
            try {
                OutputStream out = client.ctx().res().getOutputStream();
                out.write(event.getBytes(StandardCharsets.UTF_8));
                out.flush();
            } catch (IOException browserHasGone) {
                client.close();
            }
        }
    }
}
