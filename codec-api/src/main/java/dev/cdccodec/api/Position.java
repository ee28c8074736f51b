package dev.cdccodec.api;

import java.io.Serializable;

/**
 * Where a record lies.
 *
 * @param topic the record's topic
 * @param partition its partition, or {@link RawRecord#UNKNOWN}
 * @param offset its offset, or {@link RawRecord#UNKNOWN}
 */
public record Position(String topic, int partition, long offset) implements Serializable {
    @Override
    public String toString() {
        return "topic " + topic + (partition < 0 ? "" : ", partition " + partition)
                + (offset < 0 ? "" : ", offset " + offset);
    }
}
