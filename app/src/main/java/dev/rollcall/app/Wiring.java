package dev.rollcall.app;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provides;
import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.console.shared.ConsoleCommands;
import dev.rollcall.console.shared.DefaultGame;
import dev.rollcall.console.shared.Invocation;
import dev.rollcall.console.shared.ProgressBar;
import dev.rollcall.console.shared.Terminal;
import dev.rollcall.core.Progress;
import dev.rollcall.core.Prompt;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.desktop.shared.Desktop;
import dev.rollcall.features.shared.ScenarioWiring;
import dev.rollcall.lab.shared.Coach;
import dev.rollcall.play.shared.GameHost;
import dev.rollcall.play.shared.Home;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Binds what the commands and the plug-ins' factories ask for. */
final class Wiring extends AbstractModule {
    private final Terminal terminal;
    private final Home home;
    private final Invocation invocation;

    Wiring(Terminal terminal, Home home, Invocation invocation) {
        this.terminal = terminal;
        this.home = home;
        this.invocation = invocation;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(Home.class).toInstance(home);
        bind(Invocation.class).toInstance(invocation);
        bind(DefaultGame.class).toInstance(new DefaultGame("pig"));
        boolean readsRubric = ConsoleCommands.readsRubric(invocation.arguments());
        boolean isServe = invocation.arguments().indexOf(ServeCommand.NAME) == 0;
        if (!readsRubric && !isServe) {
            // The help makes every command. Loading Cucumber would slow the start of those that read no rubric.
            bind(Rubric.Reader.class).toProvider(() -> {
                throw new IllegalStateException("this command reads no rubric");
            });
        }
        if (invocation.arguments().indexOf(DesktopCommand.NAME) == 0) {
            Desktop desktop = new Desktop(home);
            bind(Desktop.class).toInstance(desktop);
            bind(Prompt.class).toProvider(promptOfTheHost());
            bind(Progress.class).toInstance(desktop.progress());
        } else if (isServe) {
            install(new ScenarioWiring(Progress.NONE, Optional.of(promptOfTheHost())));
        } else if (readsRubric) {
            install(new ScenarioWiring(new ProgressBar(terminal)));
        } else {
            bind(Prompt.class).toProvider(promptOfTheHost());
            bind(Progress.class).to(ProgressBar.class);
        }
    }

    @Provides
    @Singleton
    Catalogue catalogue(Injector injector) {
        return Catalogue.discover(injector::injectMembers);
    }

    @Provides
    @Singleton
    GameHost host(Coach coach) {
        return new GameHost(home, coach);
    }

    private com.google.inject.Provider<Prompt> promptOfTheHost() {
        com.google.inject.Provider<GameHost> host = getProvider(GameHost.class);
        return () -> host.get().prompt();
    }
}
