package dev.rollcall.pig.internal;

import dev.rollcall.core.Dice;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A variant of Pig drawn by chance, as plain values that owe nothing to the code under test. */
record Variant(int goal, int dice, int sides, String finish, List<Integer> headStart, int seats, List<Row> rows) {
    static final List<String> THENS = List.of("choose", "must-roll", "bank", "bust", "wipe");
    static final List<String> WORTHS = List.of("sum", "points", "times");
    static final List<String> CONDITIONS = List.of("all", "any", "sum", "doubles");

    record Row(Map<String, Integer> when, String then, String worth, int amount) {
        static Row draw(Dice chance, int dice, int sides) {
            Map<String, Integer> when = new TreeMap<>();
            for (int left = chance.roll(4) == 1 ? 2 : 1; left > 0; left--) {
                String condition = pick(chance, CONDITIONS);
                when.put(condition, chance.roll(condition.equals("sum") ? dice * sides : sides));
            }
            String then = pick(chance, THENS);
            return new Row(when, then, then.matches("bust|wipe") ? "sum" : pick(chance, WORTHS), chance.roll(9));
        }

        boolean fits(List<Integer> faces) {
            return when.entrySet().stream().allMatch(test -> switch (test.getKey()) {
                case "all" -> faces.stream().allMatch(test.getValue()::equals);
                case "any" -> faces.contains(test.getValue());
                case "sum" -> sum(faces) == test.getValue();
                default -> faces.size() > 1 && Set.copyOf(faces).size() == 1;
            });
        }

        int points(List<Integer> faces) {
            return worth.equals("points") ? amount : sum(faces) * (worth.equals("times") ? amount : 1);
        }

        String yaml() {
            String tests = when.entrySet().stream()
                    .map(test -> test.getKey() + ": " + (test.getKey().equals("doubles") ? "true" : test.getValue()))
                    .collect(Collectors.joining(", "));
            return "{when: {" + tests + "}, then: " + then + (worth.equals("sum") ? "" : ", " + worth + ": " + amount)
                    + "}";
        }
    }

    static Variant draw(long seed) {
        Dice chance = Dice.seeded(seed);
        int goal = pick(chance, List.of(1, 20, 100));
        int dice = chance.roll(3);
        int sides = pick(chance, List.of(2, 6));
        int seats = pick(chance, List.of(2, 3, 10));
        return new Variant(
                goal,
                dice,
                sides,
                pick(chance, List.of("at-once", "equal-turns")),
                Stream.generate(() -> chance.roll(goal) - 1)
                        .limit(chance.roll(2) == 1 ? 0 : chance.roll(seats))
                        .toList(),
                seats,
                Stream.generate(() -> Row.draw(chance, dice, sides))
                        .limit(chance.roll(4) - 1)
                        .toList());
    }

    String yaml() {
        return "game: pig\nrules:\n  goal: " + goal + "\n  throw: " + dice + "d" + sides + "\n  finish: " + finish
                + "\n  head-start: " + headStart + "\n  outcomes: "
                + rows.stream().map(Row::yaml).toList() + "\n";
    }

    /** The row that decides a throw. */
    Row rowFor(List<Integer> faces) {
        return rows.stream().filter(row -> row.fits(faces)).findFirst().orElse(new Row(Map.of(), "choose", "sum", 0));
    }

    /** Whether every row decides some throw, and somebody can win. */
    @SuppressWarnings("ReferenceEquality")
    boolean isPlayable() {
        Stream<List<Integer>> everyThrow = Stream.of(List.of());
        for (int die = 0; die < dice; die++) {
            everyThrow = everyThrow.flatMap(faces -> IntStream.rangeClosed(1, sides)
                    .mapToObj(face ->
                            Stream.concat(faces.stream(), Stream.of(face)).toList()));
        }
        List<Row> deciding = everyThrow.map(this::rowFor).toList();
        String scoring = finish.equals("at-once") ? "choose|bank|must-roll" : "choose|bank";
        return rows.stream().allMatch(row -> deciding.stream().anyMatch(other -> other == row))
                && deciding.stream().anyMatch(row -> row.then().matches(scoring));
    }

    private static <T> T pick(Dice chance, List<T> options) {
        return options.get(chance.roll(options.size()) - 1);
    }

    private static int sum(List<Integer> faces) {
        return faces.stream().mapToInt(Integer::intValue).sum();
    }
}
