package dev.cdccodec.inference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cdccodec.api.DataType;
import dev.cdccodec.api.Values;
import dev.cdccodec.inference.ddl.Ddl;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Facts form a semilattice, which is what makes inference order-free. Every pair and triple of these is tried. */
class FactsTest {
    private static final List<DataType> TYPES = Stream.of(("NULL;BOOLEAN;TINYINT;INT;BIGINT;FLOAT;DOUBLE;DECIMAL(2, 2);"
                            + "DECIMAL(10, 2);DECIMAL(38, 0);DECIMAL(30, 20);CHAR(5);VARCHAR(3);STRING;BINARY(5);"
                            + "VARBINARY(3);BYTES;DATE;TIME(2);TIMESTAMP(0);TIMESTAMP(4);TIMESTAMP_LTZ(3);ARRAY<INT>;"
                            + "ARRAY<DOUBLE>;MAP<INT, DATE>;ROW<a INT, b DATE>;ROW<b TIMESTAMP(1), c INT>")
                    .split(";", -1))
            .map(Ddl::parseType)
            .toList();

    private static final List<Object> VALUES = List.of(
            true,
            1L,
            Long.MIN_VALUE,
            0.1,
            1e-30,
            1e30,
            Double.NaN,
            3.4e38f,
            0.5f,
            new BigDecimal("1.25"),
            "text",
            new byte[4],
            LocalDate.EPOCH,
            LocalTime.MAX,
            LocalDate.EPOCH.atTime(LocalTime.NOON),
            Instant.ofEpochMilli(1));

    private static final List<Facts> FACTS = new ArrayList<>();

    static {
        TYPES.forEach(type -> FACTS.add(Facts.of(type)));
        VALUES.forEach(value -> FACTS.add(Observation.of(value, DataType.NULL, Declaration.NONE)));
        FACTS.add(Facts.sized(Facts.DATE | Facts.GUESSED, 0));
        FACTS.add(Observation.of(1e-30f, DataType.FLOAT, Declaration.of(DataType.FLOAT, null)));
    }

    @Test
    void joiningIsIdempotentCommutativeAndAssociative() {
        for (Facts a : FACTS) {
            assertThat(a.join(a)).isEqualTo(a);
            for (Facts b : FACTS) {
                assertThat(a.join(b)).isEqualTo(b.join(a)).matches(Facts::isPossible);
                for (Facts c : FACTS) {
                    assertThat(a.join(b).join(c).equals(a.join(b.join(c)))).isTrue();
                }
            }
        }
    }

    @Test
    void aTypeIsTheTypeOfItsOwnFacts() {
        assertThat(TYPES).allSatisfy(type -> assertThat(Facts.of(type).type()).isEqualTo(type));
    }

    @Test
    void whateverIsJoinedLaterTheTypeHoldsEachValue() {
        for (Object value : VALUES) {
            for (DataType declared : TYPES) {
                Facts seen = Observation.of(value, declared, Declaration.of(declared, null));
                for (Facts later : FACTS) {
                    assertThat(Values.convert(value, seen.join(later).type())).isNotNull();
                }
            }
        }
    }
}
