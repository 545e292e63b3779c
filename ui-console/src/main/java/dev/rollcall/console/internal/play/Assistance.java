package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.console.internal.terminal.Span;
import dev.rollcall.play.shared.Guide;
import dev.rollcall.play.shared.LiveGame;
import dev.rollcall.play.shared.Question;
import dev.rollcall.play.shared.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The standing orders and the guide of one game on the console. */
final class Assistance {
    enum Switch {
        ON,
        OFF
    }

    private final LiveGame<?, ?> game;
    private final Screen screen;
    private final Map<Integer, Guide> guides = new HashMap<>();
    private boolean hasOrders;
    private boolean isGuiding;

    /** Piped input gets no standing orders unless it asks for them, so that a script meets every question. */
    Assistance(LiveGame<?, ?> game, Screen screen, @Nullable Switch orders, boolean isGuiding) {
        this.game = game;
        this.screen = screen;
        this.isGuiding = isGuiding && isOffered();
        setOrders(isOffered() && (orders == null ? screen.looks().live() : orders == Switch.ON));
        if (isGuiding && !isOffered()) {
            screen.paragraph("This game has no guide. Type hint for advice.", Span.Colour.YELLOW);
        }
    }

    boolean isOffered() {
        return Guide.existsFor(game.setup());
    }

    private void setOrders(boolean areOn) {
        hasOrders = areOn;
        game.setup().humanSeats().forEach(seat -> game.setStandingOrders(seat, areOn));
    }

    /** The line that tells a person what they can type. */
    String introduction() {
        if (isGuiding) {
            return "The guide is on, and Enter takes its advice. Type help for more.";
        }
        return hasOrders
                ? "Type guide to be taught, orders to be asked everything, or help for more."
                : "Type rules to learn the game, or help for what else you can type.";
    }

    /** The options with which a resumed game goes on in the same way. A save does not hold them. */
    List<String> options() {
        return isGuiding ? List.of("--guide") : List.of();
    }

    void switchOrders() {
        setOrders(!hasOrders);
        screen.paragraph(
                hasOrders
                        ? "Standing orders are on: obvious decisions are made for you."
                        : "Standing orders are off: you will be asked about everything.");
    }

    void switchGuide() {
        isGuiding = !isGuiding;
        screen.line(isGuiding ? "The guide is on." : "The guide is off.");
    }

    /** The action that Enter takes. At a terminal, that is never one which the rule set advises against. */
    <A> Optional<A> byDefault(Question<A> question) {
        return isGuiding || (screen.looks().live() && question.usual().isPresent())
                ? question.preferred()
                : question.usual();
    }

    void teach(Scene<?, ?> scene) {
        if (isGuiding) {
            Guide guide = guides.computeIfAbsent(scene.viewer().seat(), seat -> new Guide());
            guide.wordsFor(scene.question().orElseThrow(), scene.moves())
                    .forEach(words -> screen.paragraph(words, Span.Colour.CYAN));
        }
    }
}
