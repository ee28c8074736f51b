package dev.cdccodec.it.feed;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import java.util.List;

/** Writes protobuf messages without generated classes. */
final class Protobuf {
    private Protobuf() {}

    /** A message of these field numbers and values. A list is a repeated field, and null an absent one. */
    static byte[] message(Object... numbersAndValues) {
        UnknownFieldSet.Builder message = UnknownFieldSet.newBuilder();
        for (int i = 0; i < numbersAndValues.length; i += 2) {
            add(message, (Integer) numbersAndValues[i], numbersAndValues[i + 1]);
        }
        return message.build().toByteArray();
    }

    private static void add(UnknownFieldSet.Builder message, int number, Object value) {
        if (value instanceof List<?> repeated) {
            repeated.forEach(one -> add(message, number, one));
        } else if (value instanceof Number varint) {
            message.mergeField(
                    number,
                    UnknownFieldSet.Field.newBuilder()
                            .addVarint(varint.longValue())
                            .build());
        } else if (value instanceof String text) {
            message.mergeLengthDelimitedField(number, ByteString.copyFromUtf8(text));
        } else if (value instanceof byte[] bytes) {
            message.mergeLengthDelimitedField(number, ByteString.copyFrom(bytes));
        }
    }
}
