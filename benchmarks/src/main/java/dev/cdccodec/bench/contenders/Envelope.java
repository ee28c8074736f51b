package dev.cdccodec.bench.contenders;

import dev.cdccodec.bench.Sink;
import java.util.ArrayList;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/**
 * How to find the rows in a message that a peer has parsed into maps and lists. Only what a change event holds is read:
 * schemas, type maps and log positions are not walked.
 */
public enum Envelope {
    DEBEZIUM {
        @Override
        void read(@Nullable Object message, Sink sink) {
            if (message instanceof HashMap<?, ?> root) {
                HashMap<?, ?> payload = root.get("payload") instanceof HashMap<?, ?> wrapped ? wrapped : root;
                sink.row();
                sink.tree(payload.get("before"));
                sink.tree(payload.get("after"));
                sink.object(payload.get("op"));
                if (payload.get("source") instanceof HashMap<?, ?> source) {
                    sink.object(source.get("table"));
                }
            }
        }
    },
    CANAL {
        @Override
        void read(@Nullable Object message, Sink sink) {
            if (message instanceof HashMap<?, ?> root) {
                rows(root.get("data"), sink);
                sink.tree(root.get("old"));
                sink.object(root.get("type"));
                sink.object(root.get("table"));
            }
        }
    },
    MAXWELL {
        @Override
        void read(@Nullable Object message, Sink sink) {
            CANAL.read(message, sink);
        }
    },
    PLAIN {
        @Override
        void read(@Nullable Object message, Sink sink) {
            rows(message, sink);
        }
    };

    abstract void read(@Nullable Object message, Sink sink);

    /** Reads a list of rows, or one row. */
    static void rows(@Nullable Object rows, Sink sink) {
        if (rows instanceof ArrayList<?> list) {
            for (int i = 0; i < list.size(); i++) {
                sink.row();
                sink.tree(list.get(i));
            }
        } else {
            sink.row();
            sink.tree(rows);
        }
    }
}
