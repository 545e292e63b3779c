package dev.rollcall.classroom.internal.gradebook;

import dev.rollcall.classroom.shared.Marks;
import dev.rollcall.core.shared.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns marks into the cells of one column: it scales them to the column's points, and writes them as the site does. */
public final class MarkScale {
    private static final int DECIMALS = 2;

    private final Optional<BigDecimal> points;
    private final boolean hasDecimalComma;

    /** Throws if the column's points possible cannot be read. */
    public MarkScale(Export export, Export.Column column) {
        Optional<BigDecimal> written = WrittenNumber.parse(column.points());
        if (written.isEmpty() && !column.points().isEmpty()) {
            throw export.error("The points possible of " + Words.quote(column.title()) + " are "
                    + Words.quote(column.points())
                    + ", which " + (WrittenNumber.is(column.points()) ? "can be read in two ways" : "is not a number")
                    + ". Write them there with digits only, such as 10 or 1000.");
        }
        this.points = written.filter(number -> number.signum() > 0).map(Marks::plain);
        this.hasDecimalComma = Stream.concat(
                        Stream.of(column.points()), export.students().stream().map(row -> export.cell(row, column)))
                .anyMatch(WrittenNumber::hasDecimalComma);
    }

    /** The mark for the column, to two decimal places. */
    public BigDecimal scale(BigDecimal score, BigDecimal outOf) {
        return Marks.plain(points.filter(any -> outOf.signum() > 0)
                .map(most -> score.multiply(most).divide(outOf, DECIMALS, RoundingMode.HALF_UP))
                .orElse(score.setScale(DECIMALS, RoundingMode.HALF_UP)));
    }

    public String write(BigDecimal mark) {
        return hasDecimalComma ? mark.toPlainString().replace('.', ',') : mark.toPlainString();
    }

    /** Whether a cell holds a mark already, and not this one. A note such as "Needs Grading" is no mark. */
    public static boolean differs(String cell, BigDecimal mark) {
        return cell.chars().anyMatch(Character::isDigit)
                && WrittenNumber.parse(cell)
                        .filter(old -> old.compareTo(mark) == 0)
                        .isEmpty();
    }

    /** A sentence on how marks out of this many points are scaled. */
    public String describe(BigDecimal outOf) {
        return points.map(most -> most.compareTo(outOf) == 0 || outOf.signum() == 0
                        ? "The marks are out of " + outOf + "."
                        : "The marks are scaled from " + outOf + " to the column's " + most + " points.")
                .orElse("The column has no points possible, so the marks are not scaled, and are out of " + outOf
                        + ".");
    }
}
