package dev.cdccodec.canal.write;

import dev.cdccodec.canal.mysql.MySqlType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The numbers that Canal writes for the values of an ENUM or SET. */
final class Labels {
    private final Map<String, Long> numbers = new HashMap<>();
    private final boolean isSet;

    Labels(MySqlType type) {
        isSet = type.family() == MySqlType.Family.SET;
        numbers.put("", 0L);
        for (int i = 0; i < type.labels().size() && (!isSet || i < Long.SIZE); i++) {
            numbers.put(type.labels().get(i), isSet ? 1L << i : i + 1);
        }
    }

    /** An ENUM's position or a SET's bit mask, unsigned; null if no number reads back as this text. */
    @Nullable
    Long number(String value) {
        Long single = numbers.get(value);
        if (single != null || !isSet) {
            return single;
        }
        long mask = 0;
        for (String label : value.split(",", -1)) {
            long bit = numbers.getOrDefault(label, 0L);
            // A mask is read in the order of the labels, with each once.
            if (Long.compareUnsigned(bit, mask) <= 0) {
                return null;
            }
            mask |= bit;
        }
        return mask;
    }
}
