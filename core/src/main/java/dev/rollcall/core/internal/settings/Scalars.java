package dev.rollcall.core.internal.settings;

import dev.rollcall.core.Handful;
import dev.rollcall.core.PluginException;
import dev.rollcall.core.RollcallException;
import dev.rollcall.core.shared.Node;
import dev.rollcall.core.shared.Place;
import dev.rollcall.core.shared.SettingField;
import dev.rollcall.core.shared.Values;
import dev.rollcall.core.shared.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads one written value as the type that its setting asks for. */
final class Scalars {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][+-]?\\d{1,3})?");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}\\.000");

    private final SettingField member;
    private final Class<?> type;
    private final Place place;
    private final String text;

    private Scalars(SettingField member, Class<?> type, Node.Scalar scalar) {
        this.member = member;
        this.type = type;
        this.place = scalar.place();
        this.text = scalar.text().strip();
    }

    static Object read(SettingField member, Class<?> type, Node node) {
        if (!(node instanceof Node.Scalar scalar)) {
            throw node.place()
                    .error("'" + member.key() + "' must be " + member.allowed(type) + ", not a "
                            + (node instanceof Node.Sequence ? "list." : "group of keys."));
        }
        return new Scalars(member, type, scalar).read();
    }

    private Object read() {
        if (text.isEmpty()) {
            throw place.error("The value of '" + member.key() + "' is blank. It must be " + member.allowed(type) + ".");
        }
        if (type.isEnum()) {
            return constant();
        }
        return switch (type.getSimpleName()) {
            case "String" -> text;
            case "int", "Integer" -> Integer.valueOf((int) whole(Integer.MIN_VALUE, Integer.MAX_VALUE));
            case "long", "Long" -> Long.valueOf(whole(Long.MIN_VALUE, Long.MAX_VALUE));
            case "double", "Double" ->
                Double.valueOf(number(Long.MIN_VALUE, Long.MAX_VALUE).doubleValue());
            case "boolean", "Boolean" -> Boolean.valueOf(truth());
            case "Handful" -> handful();
            default ->
                throw new PluginException(
                        "The setting '" + member.key() + "' of "
                                + member.component().getDeclaringRecord().getName() + " has the type "
                                + type.getSimpleName()
                                + ", which a game file cannot hold.\nUse a number, boolean, String, enum, Handful, record, List, Map or Optional.");
        };
    }

    private long whole(long least, long most) {
        if (THOUSANDS.matcher(text).matches()) {
            throw place.error("'" + member.key() + "' is " + text + ", which could mean " + text.replace(".000", "")
                    + " or " + text.replace(".", "") + ". Write it without the point.");
        }
        BigDecimal number = number(least, most);
        if (number.stripTrailingZeros().scale() > 0) {
            throw misfit("");
        }
        return number.longValueExact();
    }

    private BigDecimal number(long least, long most) {
        // A book or a web page writes a negative number with a minus sign or an en dash.
        String plain = text.replaceFirst("^[\u2212\u2013]", "-");
        if (!NUMBER.matcher(plain).matches()) {
            throw misfit(
                    text.chars().anyMatch(Character::isDigit)
                            ? " Write plain digits, with no separators or curly quotes."
                            : "");
        }
        BigDecimal number = new BigDecimal(plain);
        if (number.compareTo(BigDecimal.valueOf(Math.max(least, member.min()))) < 0
                || number.compareTo(BigDecimal.valueOf(Math.min(most, member.max()))) > 0) {
            throw misfit(" That is out of range.");
        }
        return number;
    }

    private boolean truth() {
        return switch (Words.key(text)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw misfit("");
        };
    }

    private Object constant() {
        List<String> names = new ArrayList<>();
        for (Object constant : type.getEnumConstants()) {
            if (Words.same(Values.name(constant), text)) {
                return constant;
            }
            names.add(Values.name(constant));
        }
        throw misfit(Words.nearest(text, names)
                .map(name -> " Did you mean '" + name + "'?")
                .orElse(""));
    }

    private Handful handful() {
        try {
            return Handful.parse(text);
        } catch (IllegalArgumentException e) {
            throw place.error("'" + member.key() + "' cannot be " + Words.quote(text) + ": " + e.getMessage() + ".");
        }
    }

    private RollcallException misfit(String advice) {
        return place.error(
                "'" + member.key() + "' must be " + member.allowed(type) + ", not " + Words.quote(text) + "." + advice);
    }
}
