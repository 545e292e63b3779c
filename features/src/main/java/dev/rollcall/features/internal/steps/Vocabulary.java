package dev.rollcall.features.internal.steps;

import io.cucumber.java.ParameterType;
import java.util.List;
import java.util.regex.Pattern;

/** The kinds of value that steps take, beside Cucumber's own. None depends on the locale. */
public final class Vocabulary {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

    /** Such as: 3, 4 and 6. */
    @ParameterType("-?\\d{1,9}(?:(?:,? and |, ?| )-?\\d{1,9})*+")
    public List<Integer> numbers(String text) {
        return Pattern.compile("-?\\d+")
                .matcher(text)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }

    /** Such as: "roll", "roll" and "hold". */
    @ParameterType("\"[^\"]*\"(?:(?:,? and |, ?)\"[^\"]*\")*+")
    public List<String> strings(String text) {
        return QUOTED.matcher(text).results().map(quoted -> quoted.group(1)).toList();
    }

    /** Such as 47.5% or 47,5 %, as a fraction. */
    @ParameterType("(\\d{1,3}(?:[.,]\\d{1,12})?) ?%")
    public Double percent(String number) {
        return Double.parseDouble(number.replace(',', '.')) / 100;
    }
}
