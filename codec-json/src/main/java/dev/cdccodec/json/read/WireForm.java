package dev.cdccodec.json.read;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a field's values are written in a message, and the type that they are declared to have. This class takes each
 * value as it stands; a subclass decodes some tokens, such as days since 1970 or Base64. What it cannot decode it
 * passes on unchanged, and the column widens. Forms are immutable, and both the fast and the general path use them.
 */
public class WireForm implements Cloneable {
    /** No declaration and no decoding. */
    public static final WireForm UNDECLARED = new WireForm(Declaration.NONE);

    /** A kind of token that a subclass decodes, and the only kinds for which its methods are sure to be called. */
    public enum Token {
        TEXT,
        /** Only such text as is not the plain spelling of a value of its column's type. */
        OTHER_TEXT,
        INTEGER,
        NESTED
    }

    final boolean decodesText;
    final boolean decodesAllText;
    final boolean decodesIntegers;
    final boolean decodesNested;

    private Declaration declaration;

    /** A form whose subclass, if there is one, decodes these tokens. */
    public WireForm(Declaration declaration, Token... decoded) {
        this.declaration = declaration;
        List<Token> tokens = List.of(decoded);
        decodesAllText = tokens.contains(Token.TEXT);
        decodesText = decodesAllText || tokens.contains(Token.OTHER_TEXT);
        decodesIntegers = tokens.contains(Token.INTEGER);
        decodesNested = tokens.contains(Token.NESTED);
    }

    /** The declared type. */
    public final Declaration declaration() {
        return declaration;
    }

    /** A form that decodes as this one does, under another declaration. */
    public final WireForm declaredAs(Declaration other) {
        try {
            WireForm copy = (WireForm) clone();
            copy.declaration = other;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The form to use instead for a column whose type the user gave. */
    public WireForm forUserType(DataType type) {
        return this;
    }

    /** The types of the members, if this is a plain structure that may be flattened; otherwise null. */
    public @Nullable RowTypes memberTypes() {
        return null;
    }

    /** Decodes a string, given as {@link ValueSink#text} takes it. */
    public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
        out.text(utf8, from, to, ascii);
    }

    /** Decodes an integer that fits a long. */
    public void integer(long value, ValueSink out) {
        out.integer(value);
    }

    /** Decodes an object or array. */
    public void nested(JsonNode value, ValueSink out) {
        out.value(value.toPlain());
    }

    /**
     * Does what {@link #nested} would, from the value's compact text, if that is easy; else returns false. It is not
     * asked where the user's type is nested.
     */
    public boolean tryUnparsed(byte[] json, int length, boolean ascii, ValueSink out) {
        return false;
    }

    /** Decodes any value to an object, as a nested form needs for its parts. */
    public final @Nullable Object decode(JsonNode value) {
        @Nullable Object[] result = new Object[1];
        ValueSink out = decoded -> result[0] = decoded;
        Long integer = decodesIntegers ? value.longOrNull() : null;
        if (integer != null) {
            integer(integer, out);
        } else if (decodesText && value.isString()) {
            byte[] utf8 = value.utf8();
            text(utf8, 0, utf8.length, false, out);
        } else if (value.isObject() || value.isArray()) {
            nested(value, out);
        } else {
            return value.toPlain();
        }
        return result[0];
    }
}
