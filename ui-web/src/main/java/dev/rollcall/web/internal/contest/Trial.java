package dev.rollcall.web.internal.contest;

import dev.rollcall.classroom.shared.Entrant;
import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.classroom.shared.Placing;
import dev.rollcall.classroom.shared.Rubric;
import dev.rollcall.classroom.shared.Submission;
import dev.rollcall.classroom.shared.SubmissionRunner;
import dev.rollcall.classroom.shared.SubmissionRunner.RunningPlayer;
import dev.rollcall.classroom.shared.TournamentResults;
import dev.rollcall.classroom.shared.Verdict;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.match.Match;
import dev.rollcall.core.shared.Setup;
import dev.rollcall.lab.shared.Chances;
import dev.rollcall.lab.shared.Coach;
import dev.rollcall.lab.shared.Review;
import dev.rollcall.sandbox.shared.Forfeit;
import dev.rollcall.web.internal.store.ContestStore.Contest;
import dev.rollcall.web.internal.store.Language;
import dev.rollcall.web.internal.store.SourceFiles;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Tries a student's code, and tells nobody else how it went. */
public record Trial(SubmissionRunner runner, Coach coach, Rubrics rubrics, Consumer<String> warn) {
    private static final int WATCHED_GAMES = 4;
    private static final int SAMPLED_GAMES = 200;
    private static final int MOST_MISTAKES = 5;

    /** A choice that gave something away. Each part is in words. */
    public record Mistake(String position, String chosen, String best, String cost) {}

    /**
     * How a player did.
     *
     * @param mistakes empty if the game cannot be solved quickly
     * @param marks those of the rubric's visible scenarios, if it has any
     */
    public record Report(
            String printed,
            Optional<Forfeit> fault,
            Optional<TournamentResults> strength,
            Optional<List<Mistake>> mistakes,
            Optional<Marks> marks,
            boolean isRubricBroken) {}

    public Report run(Contest contest, Setup setup, Language language, String source) {
        String printed = "";
        try (SourceFiles files = new SourceFiles()) {
            Submission code = files.add("Your player", language, source);
            List<Match<?, ?, ?>> games = new ArrayList<>();
            try (RunningPlayer player = runner.start(code, setup)) {
                try {
                    for (int number = 0; number < WATCHED_GAMES; number++) {
                        games.add(play(setup, player, number));
                    }
                } finally {
                    printed = player.takePrinted();
                }
            }
            TournamentResults alone =
                    runner.rank(setup, SAMPLED_GAMES, List.of(new Entrant.Submitted(code)), Optional.empty());
            if (!alone.forfeits().isEmpty()) {
                throw alone.forfeits().get(0).forfeit();
            }
            Optional<List<Mistake>> mistakes =
                    alone.standings().get(0).gap().map(Trial::mistakesIn).or(() -> mistakesIn(games, setup));
            return marked(
                    new Report(printed, Optional.empty(), Optional.of(alone), mistakes, Optional.empty(), false),
                    contest,
                    code);
        } catch (Forfeit fault) {
            return new Report(printed, Optional.of(fault), Optional.empty(), Optional.empty(), Optional.empty(), false);
        }
    }

    /** One game against the computer. The player takes each seat in turn, and every try has the same dice. */
    private static Match<?, ?, ?> play(Setup setup, RunningPlayer player, int number) {
        int own = number % setup.seats().size();
        Match<?, ?, ?> match = setup.lineup(
                        setup.ruleSet(),
                        seat -> seat == own ? player::create : setup.seats().get(seat)::create)
                .start(number);
        match.play();
        return match;
    }

    private static List<Mistake> mistakesIn(Placing.GapToOptimal gap) {
        return gap.costliest().stream()
                .map(mistake -> new Mistake(
                        mistake.at(),
                        mistake.action(),
                        mistake.best(),
                        Chances.rounded(100 * mistake.cost(), 2) + " percentage points"))
                .toList();
    }

    /** For a game whose solver cannot look at the whole player, these are the mistakes that it made in the games. */
    private Optional<List<Mistake>> mistakesIn(List<Match<?, ?, ?>> games, Setup setup) {
        Map<Mistake, Double> costs = new LinkedHashMap<>();
        for (int number = 0; number < games.size(); number++) {
            Optional<Review> review = coach.review(setup, games.get(number));
            if (review.isEmpty()) {
                return Optional.empty();
            }
            for (Review.Step step : review.get().mistakes()) {
                if (step.seat() == number % setup.seats().size()) {
                    Review.Choice choice = step.choice().orElseThrow();
                    costs.merge(
                            new Mistake(
                                    choice.position(),
                                    choice.actionWords(),
                                    choice.bestWords(),
                                    review.get().cost(step) + " " + review.get().unit()),
                            step.cost(),
                            Double::sum);
                }
            }
        }
        return Optional.of(costs.entrySet().stream()
                .sorted(Map.Entry.<Mistake, Double>comparingByValue().reversed())
                .limit(MOST_MISTAKES)
                .map(Map.Entry::getKey)
                .toList());
    }

    /** What is wrong with a rubric may quote a hidden scenario, so only the teacher's terminal is told. */
    private Report marked(Report report, Contest contest, Submission code) {
        if (contest.rubric().isEmpty()) {
            return report;
        }
        try {
            Rubric visible = rubrics.readVisible(contest.rubric());
            if (visible.scenarios().isEmpty()) {
                return report;
            }
            Marks marks = runner.mark(visible, code);
            marks.firstVoid().ifPresent(verdict -> {
                throw new RollcallException(verdict.account());
            });
            return new Report(
                    report.printed(),
                    report.fault(),
                    report.strength(),
                    report.mistakes(),
                    Optional.of(forTheEditor(marks)),
                    false);
        } catch (RollcallException e) {
            warn.accept("The rubric " + contest.rubric() + " cannot be used: " + e.getMessage());
            return new Report(
                    report.printed(), report.fault(), report.strength(), report.mistakes(), Optional.empty(), true);
        }
    }

    /** The editor shows what was printed once, and not for each scenario. It need not show the server's folders. */
    private Marks forTheEditor(Marks marks) {
        List<Verdict> verdicts = marks.verdicts().stream()
                .map(verdict -> new Verdict(
                        verdict.scenario(),
                        verdict.outcome(),
                        verdict.where().replace(rubrics.folder() + File.separator, ""),
                        verdict.why(),
                        verdict.notes(),
                        "",
                        verdict.asked()))
                .toList();
        return new Marks(marks.name(), verdicts, marks.breakdown(), marks.leftOut());
    }
}
