package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.play.shared.GameHost;
import dev.rollcall.play.shared.Home;
import dev.rollcall.sandbox.shared.Isolation;
import dev.rollcall.sandbox.shared.Limits;
import dev.rollcall.web.shared.WebServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;

/** The whole server in this JVM, on a free loopback port, with a clock that a test can move on. */
public final class TestServer implements AutoCloseable {
    private final Path home;
    private final Isolation isolation;
    private final List<Path> plugins;
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private volatile Duration ahead = Duration.ZERO;
    private volatile Clock clock = Clock.systemUTC();
    private int port;
    private WebServer server;
    private GameHost host;

    public TestServer(Path home, Path... plugins) {
        this(home, Isolation.best(Limits.USUAL), plugins);
    }

    TestServer(Path home, Isolation isolation, Path... plugins) {
        this.home = home;
        this.isolation = isolation;
        this.plugins = List.of(plugins);
        start();
    }

    /** A server whose clock stands still at this time. */
    TestServer(Path home, Instant now) {
        this.home = home;
        this.isolation = Isolation.best(Limits.USUAL);
        this.plugins = List.of();
        this.clock = Clock.fixed(now, ZoneOffset.UTC);
        start();
    }

    /** Starts it, on the port that it had before if it has been closed. */
    public void start() {
        Screen nowhere = new Screen(OutputStream.nullOutputStream(), StandardCharsets.UTF_8, Screen.Looks.PIPE);
        Injector injector = Guice.createInjector(new Wiring(
                new Terminal(new StringReader(""), nowhere, nowhere),
                new Home(home),
                new Invocation(List.of("rollcall"), List.of("serve"))));
        WebServer.Engine engine = ServeCommand.engine(injector, warnings::add);
        assertThat(engine.catalogue().add(plugins.toArray(Path[]::new))).isEmpty();
        host = engine.host();
        server = WebServer.start(new WebServer.Options(port, false, data(), "pig"), engine, isolation, new Clock() {
            @Override
            public ZoneId getZone() {
                return ZoneOffset.UTC;
            }

            @Override
            public Clock withZone(ZoneId zone) {
                throw new UnsupportedOperationException();
            }

            @Override
            public Instant instant() {
                return clock.instant().plus(ahead);
            }
        });
        port = URI.create(url()).getPort();
    }

    public String url() {
        return server.urls().get(0);
    }

    public String teacherPath() {
        return URI.create(server.teacherUrl()).getPath();
    }

    public Path data() {
        return home.resolve("server");
    }

    /** What it has written to its terminal. */
    public List<String> warnings() {
        return warnings;
    }

    public void skip(Duration time) {
        ahead = ahead.plus(time);
    }

    /** From now on, time passes only when it is skipped. */
    void stopClock() {
        clock = Clock.fixed(clock.instant(), ZoneOffset.UTC);
    }

    /** Sends a request exactly as it is written, from one of this computer's loopback addresses. */
    String statusLine(String from, String request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port, InetAddress.getByName(from), 0)) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .findFirst()
                    .orElse("");
        }
    }

    /** The rows that a query finds in its database. A bar stands between the columns. */
    List<String> rows(String query) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data().resolve("rollcall.db"));
                Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery(query)) {
            while (found.next()) {
                StringJoiner row = new StringJoiner("|");
                for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                    row.add(found.getString(column));
                }
                rows.add(row.toString());
            }
        }
        return rows;
    }

    void restart() {
        close();
        start();
    }

    /** Somebody new, with a browser of their own. */
    Visitor visitor() {
        return new Visitor(url());
    }

    @Override
    public void close() {
        server.close();
        host.close();
    }
}
