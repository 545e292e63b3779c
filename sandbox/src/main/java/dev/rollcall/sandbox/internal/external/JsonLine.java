package dev.rollcall.sandbox.internal.external;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.rollcall.core.shared.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One object that an external program has written. A member of the wrong type is an {@link ExternalFailure}. */
record JsonLine(Map<?, ?> members) {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    static JsonLine parse(String line) {
        try (JsonParser parser = JSON.createParser(line)) {
            if (parser.nextToken() == JsonToken.START_OBJECT
                    && value(parser) instanceof Map<?, ?> members
                    && parser.nextToken() == null) {
                return new JsonLine(members);
            }
        } catch (IOException e) {
            // It is reported below.
        }
        throw ExternalFailure.garbled("it wrote " + Words.quote(line.strip()) + ", which is not one JSON object");
    }

    private static Object value(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Object> members = new HashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                members.put(name, value(parser));
            }
            return members;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        return parser.currentToken().isNumeric() ? parser.getNumberValue() : parser.getText();
    }

    private static ExternalFailure wrongType(String name, String type) {
        return ExternalFailure.garbled("it wrote a line in which \"" + name + "\" is not " + type);
    }

    boolean has(String name) {
        return members.containsKey(name);
    }

    /** It is empty if the member is missing. */
    String text(String name) {
        return Objects.toString(members.get(name), "");
    }

    Number number(String name) {
        if (members.get(name) instanceof Number number) {
            return number;
        }
        throw wrongType(name, "a number");
    }

    int wholeNumber(String name) {
        if (members.get(name) instanceof Integer number) {
            return number;
        }
        throw wrongType(name, "a whole number in the range of an int");
    }

    /** It is empty if the member is missing. */
    List<?> list(String name) {
        Object member = members.get(name);
        if (member != null && !(member instanceof List<?>)) {
            throw wrongType(name, "a list");
        }
        return member == null ? List.of() : (List<?>) member;
    }

    List<JsonLine> objects(String name) {
        return list(name).stream()
                .filter(Map.class::isInstance)
                .map(item -> new JsonLine((Map<?, ?>) item))
                .toList();
    }
}
