package dev.rollcall.web.shared;

import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.web.internal.contest.Contests;
import dev.rollcall.web.internal.contest.Rubrics;
import dev.rollcall.web.internal.contest.Trial;
import dev.rollcall.web.internal.game.GameRoutes;
import dev.rollcall.web.internal.game.OpeningRoutes;
import dev.rollcall.web.internal.game.Programs;
import dev.rollcall.web.internal.game.Rooms;
import dev.rollcall.web.internal.game.SaveTransfer;
import dev.rollcall.web.internal.home.CodeRoutes;
import dev.rollcall.web.internal.home.HomeRoutes;
import dev.rollcall.web.internal.home.Previews;
import dev.rollcall.web.internal.http.LivePages;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.WorkQueue;
import dev.rollcall.web.internal.page.Assets;
import dev.rollcall.web.internal.page.Times;
import dev.rollcall.web.internal.start.GameShelf;
import dev.rollcall.web.internal.store.CodeStore;
import dev.rollcall.web.internal.store.ContestStore;
import dev.rollcall.web.internal.store.Database;
import dev.rollcall.web.internal.store.GameStore;
import dev.rollcall.web.internal.student.EditorPage;
import dev.rollcall.web.internal.student.EditorRoutes;
import dev.rollcall.web.internal.student.JoinRoutes;
import dev.rollcall.web.internal.table.TableRoutes;
import dev.rollcall.web.internal.teacher.ContestRoutes;
import dev.rollcall.web.internal.teacher.Exports;
import dev.rollcall.web.internal.teacher.NewContestRoutes;
import dev.rollcall.web.internal.teacher.TeacherLink;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;

/** Puts the site together: its stores, its games and contests, and every route. */
final class Site implements AutoCloseable {
    /** {@code timer} paces the games, {@code senders} write to open pages, and {@code ranker} ranks the contests. */
    record Threads(ScheduledExecutorService timer, ExecutorService senders, ExecutorService ranker) {}

    private final Rooms rooms;
    private final LivePages live;
    private final TeacherLink teacher;
    private final String protection;
    private final List<Consumer<Router>> routes;

    Site(
            WebServer.Options options,
            WebServer.Engine engine,
            Database database,
            SubmissionRunner runner,
            Threads threads,
            Clock clock) {
        GameStore games = new GameStore(database, clock);
        ContestStore contestStore = new ContestStore(database);
        GameShelf shelf = new GameShelf(engine.catalogue(), options.usualGame());
        SaveTransfer saves = new SaveTransfer(shelf);
        Times times = new Times(clock);
        Rubrics rubrics = new Rubrics(options.data().resolve("rubrics"), engine.rubrics());
        // Hints have a queue of their own, so that they never wait for students' code.
        WorkQueue codeQueue = new WorkQueue();
        WorkQueue hintQueue = new WorkQueue();
        Contests contests = new Contests(
                new Contests.Services(
                        contestStore, new CodeStore(database, clock), shelf, runner, threads.ranker(), engine.warn()),
                options.data().resolve("work"));
        Trial trial = new Trial(runner, engine.coach(), rubrics, engine.warn());

        rooms = new Rooms(new Rooms.Services(
                games, shelf, engine.host(), new Programs(runner, codeQueue), threads.timer(), engine.warn()));
        live = new LivePages(threads.senders(), engine.warn());
        teacher = new TeacherLink(database.teacherSecret());
        protection = runner.isolation().isSandboxed()
                ? "Students' code runs inside bubblewrap. Java is also held to the allow-list of --strict."
                : "Students' Java is held to the allow-list of --strict. This computer has no working bubblewrap, so Python is not accepted.";
        routes = List.of(
                Assets::addRoutes,
                new HomeRoutes(shelf, games, contests)::addTo,
                new Previews(shelf)::addTo,
                new CodeRoutes(games, contestStore)::addTo,
                new OpeningRoutes(shelf, rooms, saves)::addTo,
                new GameRoutes(rooms, live, saves, hintQueue)::addTo,
                new JoinRoutes(contests, times)::addTo,
                new EditorRoutes(
                                contests,
                                new EditorPage(contests, engine.starters(), times),
                                trial,
                                codeQueue,
                                rooms,
                                live)::addTo,
                new TableRoutes(contests, rooms, live, times)::addTo,
                new NewContestRoutes(teacher, contests, shelf, rubrics, times, protection)::addTo,
                new ContestRoutes(
                                teacher,
                                contests,
                                new Exports(contests, runner, rubrics, codeQueue),
                                rooms,
                                live,
                                times)::addTo);
    }

    void addTo(Router router) {
        routes.forEach(adding -> adding.accept(router));
    }

    String teacherPath() {
        return teacher.home();
    }

    String protection() {
        return protection;
    }

    void tidy() {
        live.refresh();
        rooms.unloadIdle();
    }

    void deleteOldGames() {
        rooms.deleteOld();
    }

    @Override
    public void close() {
        live.close();
        rooms.close();
    }
}
