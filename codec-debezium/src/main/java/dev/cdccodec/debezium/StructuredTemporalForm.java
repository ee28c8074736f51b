package dev.cdccodec.debezium;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.DataType.Kind;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * A date or time given as a struct of its parts, which may be zero or out of range. It is spelled out as text, so that
 * what is no real date is treated as it is from any other source. STRING stands for a time with an offset.
 */
final class StructuredTemporalForm extends WireForm {
    private static final Set<String> NUMBERS =
            Set.of("year", "month", "day", "hour", "minute", "second", "nanos", "precision", "offsetSeconds");
    private static final Set<String> TEXTS = Set.of("specialValue", "zoneId");

    private final Kind kind;

    StructuredTemporalForm(DataType type) {
        super(Declaration.of(type, null), Token.NESTED);
        this.kind = type.kind();
    }

    @Override
    public void nested(JsonNode value, ValueSink out) {
        if (!value.isObject() || !value.members().stream().allMatch(StructuredTemporalForm::isKnown)) {
            super.nested(value, out);
            return;
        }
        String special = value.get("specialValue").textOrNull();
        out.value(
                special == null
                        ? spell(value)
                        : switch (special) {
                            case "POSITIVE_INFINITY" -> "infinity";
                            case "NEGATIVE_INFINITY" -> "-infinity";
                            default -> special;
                        });
    }

    private String spell(JsonNode value) {
        String date = format("%04d-%02d-%02d", part(value, "year"), part(value, "month"), part(value, "day"));
        String time = format(
                        "%02d:%02d:%02d.%09d",
                        part(value, "hour"), part(value, "minute"), part(value, "second"), part(value, "nanos"))
                .replaceFirst("\\.?0{0,9}$", "");
        return switch (kind) {
            case DATE -> date;
            case TIME -> time;
            case TIMESTAMP -> date + " " + time;
            case TIMESTAMP_LTZ -> date + " " + time + (date.equals("0000-00-00") ? "" : offset(value));
            default -> time + offset(value);
        };
    }

    private static String offset(JsonNode value) {
        long seconds = part(value, "offsetSeconds");
        long size = Math.abs(seconds);
        String offset = format("%s%02d:%02d", seconds < 0 ? "-" : "+", size / 3600, size / 60 % 60);
        return seconds == 0 ? "Z" : size % 60 == 0 ? offset : offset + format(":%02d", size % 60);
    }

    private static boolean isKnown(JsonNode member) {
        return member.isNull()
                || (NUMBERS.contains(member.name()) && member.longOrNull() != null)
                || (TEXTS.contains(member.name()) && member.isString());
    }

    private static long part(JsonNode value, String name) {
        return Objects.requireNonNullElse(value.get(name).longOrNull(), 0L);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static String format(String pattern, Object... parts) {
        return String.format(Locale.ROOT, pattern, parts);
    }
}
