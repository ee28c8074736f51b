package dev.cdccodec.sls;

import dev.cdccodec.DecodeOptions;
import dev.cdccodec.api.Options;
import dev.cdccodec.api.RawRecord;
import dev.cdccodec.api.TableId;
import dev.cdccodec.sls.LogWriter.NewKeys;
import dev.cdccodec.spi.Changes;
import dev.cdccodec.spi.RecordReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads each log of a group as an insert. The fast path differs only in that it keeps the tables' writers. */
final class LogGroupReader implements RecordReader {
    /** The writers are only a cache. When they have spent this, all start again. */
    private static final long BUDGET_BYTES =
            Math.min(64 << 20, Runtime.getRuntime().maxMemory() / 8);

    private static final int WRITER_WEIGHT = 512;

    private final TableNames names;
    private final boolean mergesKafkaKeys;
    private final Pairs contents = new Pairs();
    private final Pairs tags = new Pairs();
    private final Map<TableId, LogWriter> known = new HashMap<>();

    /** The writers of the last record, whose fields may be kept once it is decoded for good. */
    private final List<LogWriter> lessons = new ArrayList<>();

    private long spent;

    LogGroupReader(Options options) {
        names = new TableNames(options);
        mergesKafkaKeys = options.isSet(DecodeOptions.KEY_FORMAT);
    }

    /** What one path does with neighbouring logs of one table; false gives up. */
    private interface Run {
        boolean write(TableId table, LogGroup group, int from, int to);
    }

    @Override
    public void read(RawRecord record, Changes changes) {
        lessons.clear();
        forEachRun(record, (table, group, from, to) -> {
            changes.write(table, List.of(), rows -> {
                LogWriter writer = new LogWriter(rows, mergesKafkaKeys);
                writer.write(group, from, to, NewKeys.ADD);
                lessons.add(writer);
            });
            return true;
        });
    }

    @Override
    public boolean hopsThroughValues() {
        return true;
    }

    @Override
    public boolean readKnown(RawRecord record, Changes changes) {
        return forEachRun(record, (table, group, from, to) -> {
            LogWriter writer = known.get(table);
            return writer != null && changes.resume(writer.rows()) && writer.write(group, from, to, NewKeys.GIVE_UP);
        });
    }

    @Override
    public void learn() {
        if (spent > BUDGET_BYTES) {
            known.clear();
            spent = 0;
        }
        for (LogWriter lesson : lessons) {
            LogWriter writer = known.get(lesson.rows().table());
            if (writer == null || !writer.rows().equals(lesson.rows())) {
                writer = new LogWriter(lesson.rows(), mergesKafkaKeys);
                known.put(lesson.rows().table(), writer);
                spent += WRITER_WEIGHT;
            }
            spent += writer.absorb(lesson);
        }
        lessons.clear();
    }

    private boolean forEachRun(RawRecord record, Run run) {
        byte[] value = record.value();
        if (value == null || value.length == 0) {
            return true;
        }
        LogGroup group = new LogGroup(value, contents, tags);
        int from = 0;
        while (from < group.logs.size()) {
            TableId table = names.of(record.topic(), group, from);
            int to = names.endOfRun(record.topic(), group, from, table);
            if (!run.write(table, group, from, to)) {
                return false;
            }
            from = to;
        }
        return true;
    }
}
