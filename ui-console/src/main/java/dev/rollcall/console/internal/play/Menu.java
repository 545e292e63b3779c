package dev.rollcall.console.internal.play;

import dev.rollcall.console.internal.terminal.Layout;
import dev.rollcall.console.internal.terminal.Screen;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import dev.rollcall.play.shared.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The legal actions of one decision: how they are offered, and which one an answer means. */
final class Menu {
    private static final int MOST_IN_ONE_LINE = 3;

    /** An action's stable name, and its words. */
    record Item(String name, String label) {}

    private final List<Item> items;
    private final OptionalInt byDefault;

    Menu(List<Item> items, OptionalInt byDefault) {
        this.items = items;
        this.byDefault = byDefault;
    }

    static <A> Menu of(Question<A> question, Optional<A> byDefault) {
        return new Menu(
                question.choices().stream()
                        .map(choice -> new Item(Values.name(choice.action()), choice.words()))
                        .toList(),
                byDefault.stream().mapToInt(question::indexOf).findFirst());
    }

    /** The lines to show above the prompt. Few short actions need none. */
    List<String> lines() {
        if (fitsInPrompt()) {
            return List.of();
        }
        if (isOfNumbers() && items.stream().allMatch(item -> item.label().equals(item.name()))) {
            return Layout.beside(
                    "Choose ", Words.series(items.stream().map(Item::name).toList(), "or") + ".");
        }
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            lines.addAll(Layout.beside(
                    Layout.padLeft(number(i), 3) + "  ", items.get(i).label()));
        }
        return lines;
    }

    String prompt() {
        if (fitsInPrompt()) {
            return Words.series(
                            IntStream.range(0, items.size())
                                    .mapToObj(this::withKey)
                                    .toList(),
                            "or") + "?";
        }
        return "your choice" + (byDefault.isPresent() ? " (Enter: " + inBrief(byDefault.getAsInt()) + ")" : "") + "?";
    }

    /** An action's words, or its number if the words would not fit in the prompt. */
    private String inBrief(int index) {
        String label = items.get(index).label();
        return label.length() < Screen.WIDTH / 2 ? label : number(index);
    }

    private String number(int index) {
        return isOfNumbers() ? items.get(index).name() : Integer.toString(index + 1);
    }

    private String withKey(int index) {
        String label = items.get(index).label();
        return "[" + label.charAt(0) + "]" + label.substring(1)
                + (byDefault.equals(OptionalInt.of(index)) ? " (Enter)" : "");
    }

    private boolean fitsInPrompt() {
        return items.size() <= MOST_IN_ONE_LINE
                && items.stream().mapToInt(item -> item.label().length()).sum() < Screen.WIDTH / 2
                && items.stream()
                        .map(Item::label)
                        .allMatch(label -> label.matches("[a-pr-z].*")
                                && meanings(label.substring(0, 1)).size() == 1);
    }

    /** Where actions are numbers themselves, a number means that action and never a place in the list. */
    private boolean isOfNumbers() {
        return items.stream().anyMatch(item -> item.name().matches("-?\\d+"));
    }

    /** Whether this is the whole name of an action, which then wins over a command of the same name. */
    boolean names(String answer) {
        return items.stream().anyMatch(item -> plain(item.name()).equals(plain(answer)));
    }

    /** The actions that an answer could mean: by default, whole name, number, prefix or subject. */
    List<Integer> meanings(String answer) {
        if (answer.isEmpty()) {
            return byDefault.stream().boxed().toList();
        }
        String typed = plain(answer);
        List<Integer> exact = where(typed::equals);
        if (!exact.isEmpty() || typed.isEmpty()) {
            return exact;
        }
        if (typed.matches("\\d{1,9}")) {
            int number = Integer.parseInt(typed);
            return isOfNumbers() || number < 1 || number > items.size() ? List.of() : List.of(number - 1);
        }
        List<Integer> begun = where(text -> begins(typed, text));
        if (!begun.isEmpty()) {
            return begun;
        }
        List<Integer> shortened = where(text ->
                abbreviates(typed, text) || (Character.isDigit(typed.charAt(0)) && isAfterItsVerb(typed, text)));
        return shortened.isEmpty() ? about(typed) : shortened;
    }

    /** The actions that are about one thing, as "walk hesk" is about "hesk". Failing those, the ones that mention it. */
    private List<Integer> about(String typed) {
        List<Integer> only = where(text -> isAfterItsVerb(typed, text));
        return only.isEmpty()
                ? where(text -> List.of(text.split(":", 2)[0].split(" ", -1)).contains(typed))
                : only;
    }

    /** Whether the answer is all of the action but its first word, as "2 x 3" and "2x3" are of "bid 2 x 3". */
    private static boolean isAfterItsVerb(String typed, String text) {
        return withoutSpareSpaces(text.substring(text.indexOf(' ') + 1)).equals(withoutSpareSpaces(typed));
    }

    /** Only a space between two digits matters. */
    private static String withoutSpareSpaces(String text) {
        return text.replaceAll("(?<!\\d) | (?!\\d)", "");
    }

    /** Whether the answer is the start of the action. Half of a number is another number, so 1 does not begin 10. */
    private static boolean begins(String typed, String text) {
        boolean cutsANumber = text.length() > typed.length()
                && Character.isDigit(typed.charAt(typed.length() - 1))
                && Character.isDigit(text.charAt(typed.length()));
        return text.startsWith(typed) && !cutsANumber;
    }

    /** Whether the answer is the action's first word and some of its later ones, in their order, as "fly tam" is. */
    private static boolean abbreviates(String typed, String text) {
        List<String> given = List.of(typed.split(" ", -1));
        List<String> words = List.of(text.split(" ", -1));
        int matched = 0;
        for (String word : words) {
            if (matched < given.size() && word.equals(given.get(matched))) {
                matched++;
            }
        }
        return given.get(0).equals(words.get(0)) && matched == given.size();
    }

    /** Why an answer picked nothing. */
    String complaint(String answer) {
        List<Integer> meanings = meanings(answer);
        if (meanings.size() > 1) {
            return Words.quote(answer) + " fits " + meanings.size()
                    + " actions. Type more of it, or the action's number.";
        }
        String how = fitsInPrompt()
                ? Words.series(
                        items.stream()
                                .map(item -> item.label().charAt(0) + " to " + item.name())
                                .toList(),
                        "or")
                : isOfNumbers() ? "one of the choices" : "a number from 1 to " + items.size();
        return (answer.isEmpty() ? "Nothing was typed." : Words.quote(answer) + " is not a choice here.") + " Type "
                + how + ", or help.";
    }

    private List<Integer> where(Predicate<String> fits) {
        return IntStream.range(0, items.size())
                .filter(i -> fits.test(plain(items.get(i).name()))
                        || fits.test(plain(items.get(i).label())))
                .boxed()
                .toList();
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[\\s(),]+", " ").strip();
    }
}
