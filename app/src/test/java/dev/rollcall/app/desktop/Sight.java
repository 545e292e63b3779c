package dev.rollcall.app.desktop;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.*;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Assertions;

/** Looks at the windows as a screen reader does, by accessible names. It waits for what it expects, never for a time. */
final class Sight {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 90));

    private Sight() {}

    /** Asks on the event thread, which must not be frozen. */
    static <T> T now(Callable<T> question) {
        FutureTask<T> answer = new FutureTask<>(question);
        SwingUtilities.invokeLater(answer);
        try {
            return answer.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | java.util.concurrent.TimeoutException e) {
            throw new AssertionError("The event thread gave no answer", e);
        }
    }

    static <T> T await(String wanted, Callable<Optional<T>> question) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Optional<T> answer = now(question);
            if (answer.isPresent()) {
                return answer.get();
            }
            java.util.concurrent.locks.LockSupport.parkNanos(
                    Duration.ofMillis(10).toNanos());
        }
        return Assertions.fail("Waited in vain for " + wanted + ". In front is:\n" + now(Sight::everything));
    }

    static void until(String wanted, Callable<Boolean> condition) {
        await(wanted, () -> Optional.of(condition.call()).filter(met -> met));
    }

    /** The newest window, which is the one that a person can use. */
    static Optional<Window> front() {
        return Stream.of(Window.getWindows())
                .filter(window -> window.isShowing() && (window instanceof Dialog || window instanceof Frame))
                .reduce((older, newer) -> newer);
    }

    /** The title of the dialog in front, or nothing. */
    static String dialog() {
        return front().orElse(null) instanceof Dialog dialog ? dialog.getTitle() : "";
    }

    static Stream<JComponent> parts() {
        // A menu that is open may have a window of its own.
        return front().stream()
                .flatMap(window -> Stream.concat(Stream.of(window), Stream.of(window.getOwnedWindows())))
                .flatMap(Sight::partsOf);
    }

    static Stream<JComponent> partsOf(Component whole) {
        Stream<JComponent> inner = whole instanceof Container container
                ? Stream.of(container.getComponents()).flatMap(Sight::partsOf)
                : Stream.of();
        return whole instanceof JComponent part && part.isShowing() ? Stream.concat(Stream.of(part), inner) : inner;
    }

    /** The part with this name. A caption is taken only if nothing else has it. */
    static Optional<JComponent> named(String name) {
        return parts().filter(part -> name.equals(name(part)))
                .min(Comparator.comparing(part -> part instanceof JLabel));
    }

    static Optional<JComponent> button(Stream<JComponent> among, String name) {
        return among.filter(part -> part instanceof AbstractButton && part.isEnabled() && name.equals(name(part)))
                .findFirst();
    }

    static String name(Component part) {
        AccessibleContext context = part.getAccessibleContext();
        return context == null ? "" : Objects.requireNonNullElse(context.getAccessibleName(), "");
    }

    /** All that can be read in a part and in those inside it. */
    static String words(Component whole) {
        return partsOf(whole)
                .map(Sight::ownWords)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String ownWords(JComponent part) {
        if (part instanceof JTextComponent text) {
            return text.getText();
        } else if (part instanceof JLabel label) {
            return label.getText();
        } else if (part instanceof JComboBox<?> box) {
            return String.valueOf(box.getSelectedItem());
        } else if (part instanceof JList<?> list) {
            return IntStream.range(0, list.getModel().getSize())
                    .mapToObj(row -> String.valueOf(list.getModel().getElementAt(row)))
                    .collect(Collectors.joining("\n"));
        }
        AccessibleContext context = part.getAccessibleContext();
        String description = context == null ? null : context.getAccessibleDescription();
        return ((part instanceof AbstractButton ? name(part) + " " : "") + Objects.requireNonNullElse(description, ""))
                .strip();
    }

    static String everything() {
        return front().map(window -> name(window) + "\n" + words(window)).orElse("no window");
    }
}
