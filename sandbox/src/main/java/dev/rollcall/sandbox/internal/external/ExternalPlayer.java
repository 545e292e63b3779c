package dev.rollcall.sandbox.internal.external;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rollcall.core.Result;
import dev.rollcall.core.plugin.Seat;
import dev.rollcall.core.search.Evaluating;
import dev.rollcall.core.shared.Abilities;
import dev.rollcall.core.shared.BatchPlayer;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** One seat of one game, whose choices an {@link ExternalProgram} makes. */
public class ExternalPlayer implements BatchPlayer<Object, Object>, Evaluating<Object> {
    final ExternalProgram program;
    final Seat seat;
    final ViewWriter views;

    ExternalPlayer(ExternalProgram program, Seat seat) {
        this.program = program;
        this.seat = seat;
        this.views = ViewWriter.of(Abilities.typesOf(seat.rules()).get(1));
    }

    /** It is a learner if the program says that it can learn. */
    public static ExternalPlayer of(ExternalProgram program, Seat seat) {
        return program.can("learn") ? new ExternalLearner(program, seat) : new ExternalPlayer(program, seat);
    }

    @Override
    public Object choose(Object view, List<Object> legal) {
        return askOne("choose", view, legal);
    }

    Object askOne(String type, Object view, List<Object> legal) {
        return ask(type, List.of(new Question<>(view, legal, OptionalInt.empty())), false, any -> {})
                .get(0);
    }

    @Override
    public List<Object> chooseMany(List<Question<Object, Object>> questions, Consumer<Object> working) {
        working.accept(questions.get(0).view());
        return ask("choose", questions, questions.get(0).seed().isEmpty(), working);
    }

    private List<Object> ask(
            String type, List<Question<Object, Object>> questions, boolean tentative, Consumer<Object> working) {
        List<List<String>> names = new ArrayList<>(questions.size());
        // A view is reported only once, so that a program cannot start its time limit again and again.
        BitSet reported = new BitSet();
        IntConsumer progress = index -> {
            if (index > 0 && index < questions.size() && !reported.get(index)) {
                reported.set(index);
                working.accept(questions.get(index).view());
            }
        };
        List<?> answers = program.ask(
                        type, out -> writeQuestions(questions, tentative, names, out), seat.dice(), progress)
                .list("answers");
        if (answers.size() > questions.size() || (answers.size() < questions.size() && !tentative)) {
            throw ExternalFailure.garbled("it gave " + Words.count(answers.size(), "answer") + " to "
                    + Words.count(questions.size(), "question"));
        }
        List<Object> actions = new ArrayList<>(answers.size());
        for (int i = 0; i < answers.size(); i++) {
            String answer = answers.get(i).toString();
            int choice = names.get(i).indexOf(answer);
            actions.add(choice < 0 ? answer : questions.get(i).legal().get(choice));
        }
        return actions;
    }

    /** It adds the names of each question's legal actions to {@code names}. */
    private void writeQuestions(
            List<Question<Object, Object>> questions, boolean tentative, List<List<String>> names, JsonGenerator out)
            throws IOException {
        out.writeArrayFieldStart("views");
        for (Question<Object, Object> question : questions) {
            views.write(question.view(), out);
        }
        out.writeEndArray();
        out.writeArrayFieldStart("legal");
        for (int i = 0; i < questions.size(); i++) {
            if (i > 0 && questions.get(i).legal().equals(questions.get(i - 1).legal())) {
                names.add(names.get(i - 1));
                out.writeNull();
            } else {
                names.add(writeActions(questions.get(i).legal(), out));
            }
        }
        out.writeEndArray();
        if (tentative) {
            out.writeBooleanField("tentative", true);
        } else if (questions.get(0).seed().isPresent()) {
            out.writeFieldName("seeds");
            out.writeArray(
                    questions.stream()
                            .mapToInt(question -> question.seed().orElseThrow())
                            .toArray(),
                    0,
                    questions.size());
        }
    }

    /** Writes the names of the actions as a list, and returns them. */
    static List<String> writeActions(List<Object> actions, JsonGenerator out) throws IOException {
        String[] names = actions.stream().map(Values::name).toArray(String[]::new);
        out.writeArray(names, 0, names.length);
        return List.of(names);
    }

    @Override
    public boolean listens() {
        return program.can("finished");
    }

    @Override
    public void finished(Object view, Result result) {
        if (listens()) {
            tell("finished", view, out -> {
                out.writeObjectFieldStart("result");
                out.writeNumberField("seat", seat.number());
                out.writeBooleanField("won", result.won(seat.number()));
                writeNumbers("scores", result.scores(), out);
                writeNumbers("winners", result.winners(), out);
                out.writeEndObject();
            });
        }
    }

    private static void writeNumbers(String name, List<Integer> numbers, JsonGenerator out) throws IOException {
        out.writeFieldName(name);
        out.writeArray(numbers.stream().mapToInt(Integer::intValue).toArray(), 0, numbers.size());
    }

    /** It is NaN if the program gives no values. */
    @Override
    public double value(Object view) {
        return program.can("value")
                ? tell("value", view, out -> {}).number("value").doubleValue()
                : Double.NaN;
    }

    /** Sends a request that has a view, and then whatever {@code rest} writes. */
    JsonLine tell(String type, Object view, ExternalProgram.Request rest) {
        return program.ask(
                type,
                out -> {
                    out.writeFieldName("view");
                    views.write(view, out);
                    rest.write(out);
                },
                seat.dice(),
                index -> {});
    }
}
