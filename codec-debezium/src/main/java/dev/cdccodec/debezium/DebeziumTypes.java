package dev.cdccodec.debezium;

import dev.cdccodec.api.DataType;
import dev.cdccodec.inference.Declaration;
import dev.cdccodec.inference.ValueSink;
import dev.cdccodec.json.connect.BytesForm;
import dev.cdccodec.json.connect.ConnectSchema;
import dev.cdccodec.json.connect.EpochForms;
import dev.cdccodec.json.connect.LogicalTypes;
import dev.cdccodec.json.read.JsonNode;
import dev.cdccodec.json.read.WireForm;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Debezium's named types. Those not listed here, such as Json, Enum, Year and the durations, are their plain type. */
public final class DebeziumTypes implements LogicalTypes {
    private static final String TIME = "io.debezium.time.";
    private static final String DATA = "io.debezium.data.";

    /** Longer bit strings than this count as unbounded, so that a short value never expands enormously. */
    private static final int MOST_PADDED_BITS = 1 << 16;

    private final boolean bitsAreBytes;

    /** For {@link java.util.ServiceLoader}. */
    public DebeziumTypes() {
        this(false);
    }

    private DebeziumTypes(boolean bitsAreBytes) {
        this.bitsAreBytes = bitsAreBytes;
    }

    static DebeziumTypes withBitsAsBytes() {
        return new DebeziumTypes(true);
    }

    @Override
    public @Nullable WireForm form(JsonNode schema, WireForm plain) {
        WireForm named = named(schema);
        return SourceColumn.refine(schema, named != null ? named : plain);
    }

    private @Nullable WireForm named(JsonNode schema) {
        return switch (String.valueOf(schema.get("name").textOrNull())) {
            case TIME + "Date" -> EpochForms.date();
            case TIME + "Time" -> EpochForms.time(ChronoUnit.MILLIS);
            case TIME + "MicroTime" -> EpochForms.time(ChronoUnit.MICROS);
            case TIME + "NanoTime" -> EpochForms.time(ChronoUnit.NANOS);
            case TIME + "Timestamp" -> EpochForms.timestamp(ChronoUnit.MILLIS);
            case TIME + "MicroTimestamp" -> EpochForms.timestamp(ChronoUnit.MICROS);
            case TIME + "NanoTimestamp" -> EpochForms.timestamp(ChronoUnit.NANOS);
            case TIME + "ZonedTimestamp" -> new WireForm(Declaration.of(DataType.timestampLtz(6), null));
            case TIME + "IsoDate" -> wallClockWithZ(DataType.DATE);
            case TIME + "IsoTime" -> wallClockWithZ(DataType.time(6));
            case TIME + "IsoTimestamp" -> wallClockWithZ(DataType.timestamp(6));
            case TIME + "StructuredDate" -> new StructuredTemporalForm(DataType.DATE);
            case TIME + "StructuredTime" -> new StructuredTemporalForm(DataType.time(9));
            case TIME + "StructuredTimestamp" -> new StructuredTemporalForm(DataType.timestamp(9));
            case TIME + "StructuredZonedTimestamp" -> new StructuredTemporalForm(DataType.timestampLtz(9));
            case TIME + "StructuredZonedTime" -> new StructuredTemporalForm(DataType.STRING);
            case DATA + "VariableScaleDecimal" -> new VariableScaleDecimalForm(WireForm.Token.NESTED);
            case DATA + "Bits" -> bitsAreBytes ? null : bits(ConnectSchema.intParameter(schema, "length"));
            default -> null;
        };
    }

    /** Text that ends in a Z, although it is a wall clock. */
    private static WireForm wallClockWithZ(DataType type) {
        return new WireForm(Declaration.of(type, null), WireForm.Token.TEXT) {
            @Override
            public void text(byte[] utf8, int from, int to, boolean ascii, ValueSink out) {
                out.text(utf8, from, to > from && utf8[to - 1] == 'Z' ? to - 1 : to, ascii);
            }
        };
    }

    /** Little-endian on the wire, and from PostgreSQL without its high zero bytes. */
    private static WireForm bits(@Nullable Integer length) {
        int width = length == null || length < 1 || length > MOST_PADDED_BITS ? 0 : (length + 7) / 8;
        return new BytesForm(Declaration.of(width == 0 ? DataType.BYTES : DataType.binary(width), null)) {
            @Override
            protected void decoded(byte[] littleEndian, ValueSink out) {
                byte[] bigEndian = new byte[Math.max(width, littleEndian.length)];
                for (int i = 0; i < littleEndian.length; i++) {
                    bigEndian[bigEndian.length - 1 - i] = littleEndian[i];
                }
                super.decoded(bigEndian, out);
            }
        };
    }
}
