package dev.cdccodec.trial;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.DecodeException;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.broker.LocalBroker;
import dev.cdccodec.cli.records.RecordReader;
import dev.cdccodec.kafka.KafkaRecords;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The records that a trial starts with. */
record Sample(List<RawRecord> records) {
    private static final int MOST_PARTITIONS = 1000;

    /** Reads {@code kcat -J} lines. */
    static Sample read(Path file) {
        List<RawRecord> records = new ArrayList<>();
        try (InputStream in = RecordReader.open(file)) {
            RecordReader reader = RecordReader.ofRecords(in, Options.defaults().get(DecodeOptions.MAX_RECORD_BYTES));
            try {
                for (RawRecord record = reader.next(); record != null; record = reader.next()) {
                    if (record.partition() >= MOST_PARTITIONS) {
                        throw new DecodeException("a trial's topic has at most " + MOST_PARTITIONS + " partitions");
                    }
                    records.add(record);
                }
            } catch (DecodeException bad) {
                throw TrialException.failedRun(file + ", line " + reader.line() + ": " + bad.detail());
            }
        } catch (IOException unreadable) {
            throw TrialException.wrongJob("cannot read " + file + ": " + unreadable.getMessage());
        }
        return new Sample(records);
    }

    /** Creates each topic with as many partitions as the records need. The broker gives them offsets from 0. */
    void load(LocalBroker broker) {
        Map<String, Integer> partitions = new TreeMap<>();
        records.forEach(record -> partitions.merge(record.topic(), Math.max(record.partition(), 0) + 1, Math::max));
        partitions.forEach(broker::createTopic);
        broker.send(records.stream().map(KafkaRecords::toProducerRecord).toList());
    }
}
