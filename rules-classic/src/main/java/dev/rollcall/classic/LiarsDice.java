package dev.rollcall.classic;

import dev.rollcall.core.Dice;
import dev.rollcall.core.Handful;
import dev.rollcall.core.Imagining;
import dev.rollcall.core.Names;
import dev.rollcall.core.Presenting;
import dev.rollcall.core.Result;
import dev.rollcall.core.RuleSet;
import dev.rollcall.core.Table;
import dev.rollcall.core.Throw;
import dev.rollcall.core.picture.Colour;
import dev.rollcall.core.picture.Drawing;
import dev.rollcall.core.picture.Picture;
import dev.rollcall.core.picture.Pieces;
import dev.rollcall.core.picture.Situation;
import dev.rollcall.core.plugin.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One round of Liar's Dice for two seats. The winner scores 1, and the loser -1. */
public final class LiarsDice
        implements RuleSet<LiarsDice.State, LiarsDice.View, LiarsDice.Action>,
                Imagining<LiarsDice.State, LiarsDice.View>,
                Presenting<LiarsDice.View, LiarsDice.Action>,
                Drawing<LiarsDice.View, LiarsDice.Action> {
    /** The dice, and whether a face is wild. */
    public record Settings(
            @Setting(value = "How many dice each seat has.", byDefault = "1", min = 1, max = 6)
            int dice,

            @Setting(value = "How many sides a die has.", byDefault = "6", min = 2, max = 12)
            int sides,

            @Setting(value = "Whether the highest face counts as any face.", byDefault = "true")
            boolean wild) {}

    /** A bid or a call. */
    public sealed interface Action {}

    /** Claims that at least {@code count} of all the dice show this face. */
    public record Bid(int count, int face) implements Action {}

    /** Says that the last bid is false, which ends the game. */
    public record Call() implements Action {}

    /** Each seat's dice, the bids so far, and whether the last was called. The seats take turns, and seat 0 begins. */
    public record State(List<List<Integer>> hands, List<Bid> bids, boolean called) {}

    /**
     * What a seat knows.
     *
     * @param seat whose view it is
     * @param hand its dice, lowest first
     * @param bids the bids of both seats so far
     * @param rivalHand the other seat's dice, which is empty until a bid is called
     */
    public record View(int seat, List<Integer> hand, List<Bid> bids, List<Integer> rivalHand) {}

    private final Settings settings;

    /** Every bid from the lowest to the highest, and then the call. */
    private final List<Action> actions;

    /** The game with these settings. */
    public LiarsDice(Settings settings) {
        this.settings = settings;
        List<Action> all = new ArrayList<>();
        for (int count = 1; count <= 2 * settings.dice(); count++) {
            for (int face = 1; face <= settings.sides(); face++) {
                all.add(new Bid(count, face));
            }
        }
        all.add(new Call());
        actions = List.copyOf(all);
    }

    @Override
    public State start(int seats, Table table) {
        return new State(List.of(throwHand(table), throwHand(table)), List.of(), false);
    }

    private List<Integer> throwHand(Table table) {
        return table.rollUnseen(Handful.of(settings.dice(), settings.sides())).faces();
    }

    @Override
    public int seatToMove(State state) {
        return state.bids().size() % 2;
    }

    @Override
    public List<Action> legalActions(State state) {
        if (state.called()) {
            return List.of();
        }
        return state.bids().isEmpty()
                ? actions.subList(0, actions.size() - 1)
                : actions.subList(actions.indexOf(last(state.bids())) + 1, actions.size());
    }

    private static Bid last(List<Bid> bids) {
        return bids.get(bids.size() - 1);
    }

    @Override
    public State apply(State state, Action action, Table table) {
        if (action instanceof Bid bid) {
            List<Bid> bids = new ArrayList<>(state.bids());
            bids.add(bid);
            return new State(state.hands(), List.copyOf(bids), false);
        }
        table.tell(names -> names.does(0, "show") + " " + Throw.of(state.hands().get(0)) + ". " + names.does(1, "show")
                + " " + Throw.of(state.hands().get(1)) + ". The bid needs "
                + last(state.bids()).count() + ", and the dice give " + countFitting(state) + ".");
        return new State(state.hands(), state.bids(), true);
    }

    @Override
    public boolean isActionPublic(State state, Action action) {
        return true;
    }

    @Override
    public View view(State state, int seat) {
        List<Integer> rivalHand = state.called() ? state.hands().get(1 - seat) : List.of();
        return new View(seat, state.hands().get(seat), state.bids(), rivalHand);
    }

    @Override
    public State imagine(View view, Dice dice) {
        boolean called = !view.rivalHand().isEmpty();
        List<Integer> rival = called ? view.rivalHand() : throwHand(Table.with(dice));
        return new State(
                view.seat() == 0 ? List.of(view.hand(), rival) : List.of(rival, view.hand()), view.bids(), called);
    }

    @Override
    public Result result(State state) {
        if (!state.called()) {
            return Result.noWinner(List.of(0, 0));
        }
        int caller = seatToMove(state);
        int winner = countFitting(state) < last(state.bids()).count() ? caller : 1 - caller;
        return Result.wonBy(winner, winner == 0 ? List.of(1, -1) : List.of(-1, 1));
    }

    /** How many dice fit the last bid. */
    private int countFitting(State state) {
        int count = 0;
        for (List<Integer> hand : state.hands()) {
            for (int face : hand) {
                if (face == last(state.bids()).face() || (settings.wild() && face == settings.sides())) {
                    count++;
                }
            }
        }
        return count;
    }

    // The rest puts the game into words, and draws its table.

    @Override
    public List<String> explainRules() {
        return List.of(
                "Each seat throws " + Handful.of(settings.dice(), settings.sides())
                        + " in secret. A bid such as 2 x 3 claims that at least" + " two of all the dice show a 3."
                        + (settings.wild() ? " A " + settings.sides() + " is wild: it counts as any face." : ""),
                "Take turns to bid higher: either a greater count, or the same count of a higher face. Instead of bidding, you may"
                        + " call the last bid. You then win if fewer dice fit it, and otherwise you lose.");
    }

    @Override
    public List<String> describe(View view, Names names) {
        String bid = view.bids().isEmpty() ? "" : " The last bid is " + words(last(view.bids())) + ".";
        return List.of("You have thrown " + Throw.of(view.hand()) + "." + bid);
    }

    @Override
    public String describeAction(View view, Action action) {
        return action instanceof Bid bid ? "bid " + words(bid) : "call";
    }

    private static String words(Bid bid) {
        return bid.count() + " x " + bid.face();
    }

    @Override
    public Picture draw(View view, Situation<Action> now) {
        List<Picture> own = view.hand().stream().map(Pieces::die).toList();
        List<Picture> rival = view.rivalHand().isEmpty()
                ? Collections.nCopies(settings.dice(), Pieces.token(Colour.BLACK.faded(0.35), "?"))
                : view.rivalHand().stream().map(Pieces::die).toList();
        String middle = view.bids().isEmpty()
                ? "No bid yet"
                : (now.legal().isEmpty() ? "Bid: " : "Call ") + words(last(view.bids()));
        Picture call = Pieces.plate(Colour.BLACK.faded(0.35), middle)
                .withGlow(Colour.WHITE)
                .onClick(new Call());
        Picture bids = Pieces.grid(settings.sides(), 2 * settings.dice(), (column, row) -> {
            Bid bid = new Bid(row + 1, column + 1);
            int turn = view.bids().indexOf(bid);
            Picture cell = turn < 0
                    ? Pieces.plate(Colour.MUTED.faded(now.legal().contains(bid) ? 1 : 0.3), words(bid))
                    : Pieces.plate(Colour.seat(turn % 2), words(bid));
            return cell.onClick(bid).withLabel("Bid " + words(bid));
        });
        return Pieces.column(Pieces.cardTable(now, view.seat(), Pieces.row(rival), call, Pieces.row(own)), bids);
    }
}
