package dev.rollcall.core.shared;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.rollcall.core.Handful;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes records, lists and maps as JSON that {@link Binder} reads back. Empty optionals are left out. */
public final class Json {
    // Escaping keeps the text whole on a terminal or a pipe of any encoding.
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Json() {}

    /** A record's keys are spelt as in a game file. */
    public static String ofSettings(Object value) {
        return text(value, true);
    }

    /** A record's keys are its members' Java names, as the commands' output has them. */
    public static String of(Object value) {
        return text(value, false);
    }

    /** Writes what {@link #of} gives, piece by piece, so that a long text need not fit in memory. */
    public static void write(Object value, Writer text) throws IOException {
        writeDocument(value, text, false);
    }

    private static String text(Object value, boolean asSettings) {
        StringWriter text = new StringWriter();
        try {
            writeDocument(value, text, asSettings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void writeDocument(Object value, Writer text, boolean asSettings) throws IOException {
        try (JsonGenerator out = FACTORY.createGenerator(text).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            out.setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));
            write(out, value, asSettings);
            out.writeRaw('\n');
        }
    }

    private static void write(JsonGenerator out, @Nullable Object value, boolean asSettings) throws IOException {
        if (value instanceof Optional<?> optional) {
            write(out, optional.orElse(null), asSettings);
        } else if (value instanceof Collection<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(out, item, asSettings);
            }
            out.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (!Optional.empty().equals(entry.getValue())) {
                    out.writeFieldName(String.valueOf(entry.getKey()));
                    write(out, entry.getValue(), asSettings);
                }
            }
            out.writeEndObject();
        } else if (value instanceof Record record && !(value instanceof Handful)) {
            write(out, fields(record, asSettings), asSettings);
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.writeObject(value);
        } else {
            out.writeString(value instanceof Enum<?> ? Values.name(value) : value.toString());
        }
    }

    /** A settings record's values by key. */
    public static Map<String, Object> fields(Record record) {
        return fields(record, true);
    }

    private static Map<String, Object> fields(Record record, boolean asSettings) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (SettingField member : SettingField.of(record.getClass())) {
            Object value = Values.read(member.component(), record);
            fields.put(
                    asSettings ? member.key() : member.component().getName(), value == null ? Optional.empty() : value);
        }
        return fields;
    }
}
