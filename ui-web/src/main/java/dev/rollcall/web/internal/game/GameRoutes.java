package dev.rollcall.web.internal.game;

import static j2html.TagCreator.each;

import com.google.common.primitives.Ints;
import dev.rollcall.lab.shared.Coach.Hint;
import dev.rollcall.play.shared.Command;
import dev.rollcall.play.shared.Debrief;
import dev.rollcall.play.shared.Pace;
import dev.rollcall.play.shared.Viewer;
import dev.rollcall.web.internal.http.LivePages;
import dev.rollcall.web.internal.http.Refusal;
import dev.rollcall.web.internal.http.Router;
import dev.rollcall.web.internal.http.Visit;
import dev.rollcall.web.internal.http.WorkQueue;
import dev.rollcall.web.internal.store.GameStore.Ticket;
import j2html.tags.DomContent;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** What people do in a game that has been opened. */
public record GameRoutes(Rooms rooms, LivePages live, SaveTransfer saves, WorkQueue coaching) {
    public static String invitationTo(String game) {
        return "/games/" + game;
    }

    public static String seatPath(String secret) {
        return "/seats/" + secret;
    }

    public void addTo(Router router) {
        router.get(Viewing.BY_INVITATION, this::invitation);
        router.get(Viewing.BY_TICKET, visit -> visit.show(GamePage.of(visit, byTicket(visit))));
        addForEveryViewer(router, Viewing.BY_INVITATION, Viewing::byInvitation);
        addForEveryViewer(router, Viewing.BY_TICKET, Viewing::byTicket);
        router.postCostly(Viewing.BY_INVITATION + "/join", this::join);
        router.post(Viewing.BY_TICKET + "/hint", this::hint);
        router.post(
                Viewing.BY_TICKET + "/move",
                change((visit, own) -> own.room().submit(own.ownTicket(), visit.field("stamp"), command(visit))));
        router.postCostly(
                Viewing.BY_TICKET + "/computer",
                change((visit, own) -> own.room()
                        .seating()
                        .giveToComputer(own.ownTicket(), Ints.saturatedCast(visit.number("seat")))));
        router.postCostly(
                Viewing.BY_TICKET + "/back",
                change((visit, own) -> own.room().seating().takeBack(own.ownTicket())));
        router.postCostly(
                Viewing.BY_TICKET + "/again",
                change((visit, own) -> own.asHost().playAgain()));
        router.post(
                Viewing.BY_TICKET + "/options",
                change((visit, own) ->
                        own.asHost().setOptions(visit.isTicked("hints"), visit.choice("pace", Pace.class))));
        router.post(
                Viewing.BY_TICKET + "/assistance",
                change((visit, own) ->
                        own.room().setAssistance(own.ownTicket(), visit.isTicked("orders"), visit.isTicked("guide"))));
        router.post(Viewing.BY_TICKET + "/delete", this::delete);
    }

    private void addForEveryViewer(Router router, String path, BiFunction<Visit, Rooms, Viewing> finding) {
        router.get(path + "/live", visit -> {
            Viewing viewing = finding.apply(visit, rooms);
            live.stream(visit, viewing.room().audience(), new GameParts(visit, viewing));
        });
        router.get(path + "/review", visit -> review(visit, finding.apply(visit, rooms)));
        router.get(
                path + "/save",
                visit -> download(visit, finding.apply(visit, rooms).room()));
    }

    private Viewing byTicket(Visit visit) {
        return Viewing.byTicket(visit, rooms);
    }

    /** A route whose result reaches the page through its stream. */
    private Consumer<Visit> change(BiConsumer<Visit, Viewing> work) {
        return visit -> {
            work.accept(visit, byTicket(visit));
            visit.done();
        };
    }

    /** Somebody who has a seat already, and opens the invitation again, goes back to that seat. */
    private void invitation(Visit visit) {
        Viewing viewing = Viewing.byInvitation(visit, rooms);
        seatOf(visit, viewing.room())
                .ifPresentOrElse(
                        ticket -> visit.goTo(Viewing.pathOf(ticket)), () -> visit.show(GamePage.of(visit, viewing)));
    }

    private static Optional<Ticket> seatOf(Visit visit, Room room) {
        return room.state().tickets().stream()
                .filter(ticket -> ticket.person().equals(visit.person()) && ticket.seat() != Viewer.ONLOOKER.seat())
                .findFirst();
    }

    private void join(Visit visit) {
        Room room = Viewing.byInvitation(visit, rooms).room();
        visit.goTo(Viewing.pathOf(
                seatOf(visit, room).orElseGet(() -> room.seating().join(visit.name(), visit.person()))));
    }

    private static Command command(Visit visit) {
        return switch (visit.field("choice")) {
            case "undo" -> new Command.Undo();
            case "skip" -> new Command.Skip();
            default -> new Command.Choose(Ints.saturatedCast(visit.number("choice")));
        };
    }

    private void hint(Visit visit) {
        Viewing own = byTicket(visit);
        RoomState state = own.room().state();
        if (!state.game().hasHints()) {
            throw Refusal.forbidden("The host has turned hints off.");
        }
        if (!state.moment().waitsFor(own.viewer().seat())) {
            throw Refusal.notNow("You can have a hint when it is your turn to choose.");
        }
        Hint hint = coaching.run(own.ownTicket().person(), state.moment().scene(own.viewer())::hint);
        if (own.room().state().moment().stamp().equals(state.moment().stamp())) {
            visit.show(each(
                    DecisionView.advice(hint),
                    new DecisionView<>(state, own, state.moment().scene(own.viewer())).figures(hint)));
        } else {
            visit.done();
        }
    }

    private void review(Visit visit, Viewing viewing) {
        RoomState state = viewing.room().state();
        if (!state.moment().isOver()) {
            throw Refusal.notNow("A game can be reviewed once it is over.");
        }
        Optional<Debrief> debrief = coaching.run(
                visit.person(),
                () -> viewing.room().debrief(Math.max(0, viewing.viewer().seat())));
        DomContent body = debrief.isPresent()
                ? new DebriefView(debrief.get(), viewing.path() + "/review")
                        .of(visit.field("part").isEmpty() ? 1 : visit.number("part"))
                : ReviewView.of(coaching.run(visit.person(), viewing.room()::review), viewing);
        visit.show(ReviewView.page(state, body, viewing));
    }

    private void download(Visit visit, Room room) {
        RoomState state = room.state();
        byte[] save = saves.forDownload(room.save()).getBytes(StandardCharsets.UTF_8);
        visit.download(state.setup().rules().entry().id() + "-" + state.game().code(), ".json", out -> out.write(save));
    }

    private void delete(Visit visit) {
        Viewing own = byTicket(visit);
        own.asHost();
        rooms.delete(own.ownTicket().game());
        visit.goTo("/");
    }
}
