package dev.rollcall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own and two visitors. The test fails if the server writes to its terminal. */
abstract class WithServer {
    @TempDir
    Path home;

    TestServer server;
    Visitor ada;
    Visitor bo;

    @BeforeEach
    void startServer() {
        use(new TestServer(home));
    }

    /** Goes on with another server. The one before it must have been closed. */
    void use(TestServer another) {
        server = another;
        ada = server.visitor();
        bo = server.visitor();
    }

    @AfterEach
    void stopServer() {
        server.close();
        assertThat(server.warnings()).isEmpty();
    }
}
