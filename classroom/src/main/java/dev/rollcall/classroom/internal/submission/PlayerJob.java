package dev.rollcall.classroom.internal.submission;

import dev.rollcall.classroom.shared.MarkedPlayer;
import dev.rollcall.core.Aim;
import dev.rollcall.core.Player;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.plugin.Catalogue;
import dev.rollcall.core.plugin.Entry;
import dev.rollcall.core.plugin.PlayerFactory;
import dev.rollcall.core.plugin.RuleSetFactory;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.shared.Contestant;
import dev.rollcall.core.shared.Documents;
import dev.rollcall.core.shared.Faults;
import dev.rollcall.core.shared.GameRequest;
import dev.rollcall.core.shared.Json;
import dev.rollcall.core.shared.Node;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.PluginSpec;
import dev.rollcall.core.shared.Rules;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.core.shared.Words;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.sandbox.shared.Job;
import dev.rollcall.sandbox.shared.MessageReader;
import dev.rollcall.sandbox.shared.MessageWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The child JVM's side of a {@link RemotePlayer}. */
final class PlayerJob implements Job {
    enum Errand {
        LOAD,
        CHOOSE,
        FINISH,
        VALUE,
        TABULATE,
        INTERVIEW
    }

    private final Properties properties = (Properties) System.getProperties().clone();
    private @Nullable HostedPlayers hosted;

    @Override
    public void answer(MessageReader request, MessageWriter reply, Steps steps) {
        switch (request.choice(Errand.class)) {
            case LOAD -> {
                // Loading again gives new classes, with new static fields. Nothing of the old ones may stay.
                hosted = null;
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
                System.setProperties((Properties) properties.clone());
                hosted = load(request, steps);
            }
            case INTERVIEW -> Objects.requireNonNull(hosted).interviews().answer(request, reply);
            case CHOOSE -> Objects.requireNonNull(hosted).choose(request, reply);
            case FINISH -> Objects.requireNonNull(hosted).finish(request);
            case VALUE -> Objects.requireNonNull(hosted).value(request, reply);
            case TABULATE -> Objects.requireNonNull(hosted).tabulate(Duration.ofMillis(request.number()), reply);
        }
    }

    static Stream<Path> gameJar(CompiledEntry player, Setup setup) {
        return setup.rules().entry().path().map(player.games()::get).stream();
    }

    /** The request that {@link #load} reads. */
    static MessageWriter loading(CompiledEntry player, Setup setup) {
        Rules rules = setup.rules();
        MessageWriter request = new MessageWriter()
                .choice(Errand.LOAD)
                .texts(gameJar(player, setup).map(Path::toString).toList())
                .text(rules.entry().factory().id())
                .text(Json.ofSettings(rules.settings()))
                .number(setup.seats().size())
                .choice(rules.aim())
                .text(player.jar().toString())
                .text(player.submission().origin())
                .text(player.settings());
        player.lesson()
                .ifPresent(lesson -> request.number(lesson.games())
                        .texts(lesson.opponent().stream().toList())
                        .number(lesson.seed()));
        return request;
    }

    private static HostedPlayers load(MessageReader request, Steps steps) {
        Catalogue catalogue = Catalogue.discover();
        List<Path> game = request.texts().stream().map(Path::of).toList();
        game.forEach(catalogue::add);
        String id = request.text();
        Entry<RuleSetFactory<?>> entry = (game.isEmpty()
                        ? catalogue.ruleSets().all()
                        : catalogue.ruleSets().from(game.get(0)))
                .stream()
                        .filter(each -> each.factory().id().equals(id))
                        .findFirst()
                        .orElseThrow();
        Place place = Place.of(id);
        Node settings = Documents.json(request.text(), place);
        int seats = (int) request.number();
        Rules rules = Rules.read(entry, entry.factory(), settings, seats, place).withAim(request.choice(Aim.class));

        steps.begin(() -> "while it was being loaded");
        Path jar = Path.of(request.text());
        Contestant contestant = contestant(jar, request.text(), request.text(), rules, catalogue);
        Function<Seat, Player<?, ?>> maker = contestant::create;
        if (request.hasMore()) {
            MarkedPlayer.Lesson lesson = new MarkedPlayer.Lesson(
                    (int) request.number(), request.texts().stream().findFirst(), request.number());
            Setup setup = new Setup(
                    id,
                    rules,
                    Collections.nCopies(seats, contestant),
                    GameRequest.dice("fair", catalogue, 0),
                    0,
                    catalogue,
                    List.of());
            maker = lesson.teach(contestant, setup, () -> steps.begin(() -> "in training"));
        }
        return new HostedPlayers(rules, seats, contestant.name(), maker, catalogue, steps);
    }

    private static Contestant contestant(Path jar, String origin, String settings, Rules rules, Catalogue catalogue) {
        try {
            Entry<PlayerFactory<?>> player = onlyPlayer(jar, rules, catalogue);
            return Contestant.read(PluginSpec.parse(player.id() + settings, Place.of(origin)), catalogue);
        } catch (RollcallException e) {
            if (!Faults.ownFrames(e).isEmpty()) {
                throw e;
            }
            String[] lines =
                    (e.getMessage().replace(jar + ": ", "").replace(jar.toString(), origin) + "\n").split("\n", 2);
            throw new Forfeit(Forfeit.Cause.UNUSABLE, lines[0], lines[1]);
        }
    }

    private static Entry<PlayerFactory<?>> onlyPlayer(Path jar, Rules rules, Catalogue catalogue) {
        List<RollcallException> problems = catalogue.add(jar);
        List<Entry<PlayerFactory<?>>> able = catalogue.players().from(jar).stream()
                .filter(entry -> entry.factory().plays(rules.ruleSet()))
                .toList();
        if (able.size() > 1) {
            throw new RollcallException("It has more than one player: "
                    + Words.series(
                            able.stream().map(entry -> entry.factory().id()).toList(), "and") + ".\nHand in only one.");
        }
        if (able.isEmpty()) {
            throw problems.isEmpty()
                    ? new RollcallException(
                            "It has no player of " + rules.entry().id() + ".")
                    : problems.get(0);
        }
        return able.get(0);
    }
}
