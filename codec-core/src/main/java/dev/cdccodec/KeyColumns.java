package dev.cdccodec;

import dev.cdccodec.DecodeOptions.DuplicateFields;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.inference.Field;
import dev.cdccodec.spi.KeyReader;
import dev.cdccodec.spi.KeyReader.KeyField;
import java.util.List;

/** Merges the fields of a record's key into its rows. */
record KeyColumns(KeyReader reader, Side side, DuplicateFields duplicates) {
    /** Takes the record's key in hand. A record without one has no fields. */
    List<KeyField> open(RawRecord record) {
        byte[] key = record.key();
        try {
            return key == null || key.length == 0 ? List.of() : reader.open(record.topic(), key);
        } catch (DecodeException fault) {
            throw inKey(fault);
        }
    }

    /** Adds the key in hand to a row that already has the value's fields. */
    void write(List<KeyField> fields, Field[] targets) {
        for (int i = 0; i < targets.length; i++) {
            if (!targets[i].isWritten()) {
                write(i, targets[i]);
            } else if (duplicates == DuplicateFields.EXCEPTION) {
                throw new DecodeException("the key and the value both have "
                        + Column.quote(fields.get(i).name()) + "; set " + DecodeOptions.DUPLICATE_FIELDS + " or "
                        + DecodeOptions.KEY_PREFIX);
            }
        }
    }

    private void write(int index, Field target) {
        try {
            reader.write(index, target);
        } catch (DecodeException fault) {
            throw inKey(fault);
        }
    }

    private static DecodeException inKey(DecodeException fault) {
        return new DecodeException(null, fault.path(), "in the key, " + fault.reason());
    }
}
