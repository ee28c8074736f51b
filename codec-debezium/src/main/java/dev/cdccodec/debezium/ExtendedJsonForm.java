package dev.cdccodec.debezium;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.NumberText;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Unwraps the scalars that MongoDB's Extended JSON writes as objects. Any other object or array stays JSON text. */
final class ExtendedJsonForm extends WireForm {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

    // How any wrapper starts, and the three that nearly every document has.
    private static final byte[] WRAPPER = "{\"$".getBytes(UTF_8);
    private static final byte[] OBJECT_ID = "{\"$oid\":\"".getBytes(UTF_8);
    private static final byte[] LONG = "{\"$numberLong\":\"".getBytes(UTF_8);
    private static final byte[] DATE = "{\"$date\":".getBytes(UTF_8);

    private static final int OBJECT_ID_LENGTH = 24;
    private static final int MOST_DIGITS = 18;

    ExtendedJsonForm() {
        super(Declaration.NONE, Token.NESTED);
    }

    @Override
    public void nested(JsonNode value, ValueSink out) {
        Object scalar = scalar(value);
        out.value(scalar != null ? scalar : value.toPlain());
    }

    @Override
    public boolean tryUnparsed(byte[] json, int length, boolean ascii, ValueSink out) {
        if (!startsWith(json, length, WRAPPER)) {
            out.json(json, 0, length, ascii);
            return true;
        } else if (startsWith(json, length, OBJECT_ID)) {
            return tryObjectId(json, OBJECT_ID.length, length - 2, out);
        }
        boolean isLong = startsWith(json, length, LONG);
        long value = isLong
                ? naturalNumber(json, LONG.length, length - 2)
                : startsWith(json, length, DATE) ? naturalNumber(json, DATE.length, length - 1) : -1;
        if (value >= 0 && isLong) {
            out.integer(value);
        } else if (value >= 0) {
            out.instant(value / 1000, (int) (value % 1000) * 1_000_000);
        }
        return value >= 0;
    }

    private static boolean startsWith(byte[] json, int length, byte[] start) {
        return length > start.length && Arrays.equals(json, 0, start.length, start, 0, start.length);
    }

    private static boolean tryObjectId(byte[] json, int from, int to, ValueSink out) {
        boolean isPlain = to - from == OBJECT_ID_LENGTH;
        for (int at = from; isPlain && at < to; at++) {
            isPlain = json[at] >= '0' && json[at] != '\\';
        }
        if (isPlain) {
            out.text(json, from, to, true);
        }
        return isPlain;
    }

    /** The value of a few digits with no zero before them; otherwise -1. */
    private static long naturalNumber(byte[] json, int from, int to) {
        long value = to > from && to - from <= MOST_DIGITS && (json[from] != '0' || to - from == 1) ? 0 : -1;
        for (int at = from; value >= 0 && at < to; at++) {
            int digit = json[at] - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    private static @Nullable Object scalar(JsonNode value) {
        Collection<JsonNode> members = value.members();
        if (members.size() != 1) {
            return null;
        }
        JsonNode member = members.iterator().next();
        return switch (member.name()) {
            case "$oid" -> member.isString() ? member.text() : null;
            case "$numberInt", "$numberLong", "$numberDouble", "$numberDecimal" ->
                member.isString() ? number(member.text()) : null;
            case "$date" -> date(member);
            default -> null;
        };
    }

    private static @Nullable Object number(String text) {
        if (text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity")) {
            return Double.valueOf(text);
        }
        return NUMBER.matcher(text).matches() ? new NumberText(text) : null;
    }

    private static @Nullable Instant date(JsonNode value) {
        JsonNode wrapped = value.get("$numberLong");
        try {
            if (value.isString()) {
                return OffsetDateTime.parse(value.text())
                        .withOffsetSameInstant(ZoneOffset.UTC)
                        .toInstant();
            }
            Long millis = wrapped.isString() && value.members().size() == 1
                    ? Long.valueOf(wrapped.text())
                    : value.longOrNull();
            return millis == null ? null : Instant.ofEpochMilli(millis);
        } catch (DateTimeException | NumberFormatException notADate) {
            return null;
        }
    }
}
