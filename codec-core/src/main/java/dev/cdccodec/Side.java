package dev.cdccodec;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.spi.TypingOptions;

/** How the fields of a record's key, or of its value, become columns. */
record Side(String prefix, boolean allStrings, boolean guessesTemporals) {
    private static final Declaration STRING = Declaration.of(DataType.STRING, null);

    static Side of(String prefix, Options options, TypingOptions typing) {
        return new Side(prefix, options.get(typing.primitiveAsString()), options.get(typing.stringTypeInference()));
    }

    String columnName(String field) {
        return prefix.isEmpty() ? field : prefix + field;
    }

    Declaration declaration(Declaration ofMessage) {
        if (allStrings) {
            return STRING;
        }
        return ofMessage.type() == null && !guessesTemporals ? Declaration.NONE_WITH_PLAIN_STRINGS : ofMessage;
    }
}
