package dev.cdccodec.inference;

import dev.cdccodec.api.ChangeEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The events of one record. Most records have one, which is kept beside the list to spare filling and clearing that.
 */
final class Events {
    private final List<ChangeEvent> afterFirst = new ArrayList<>();
    private @Nullable ChangeEvent first;
    private int size;

    int size() {
        return size;
    }

    ChangeEvent get(int index) {
        return index == 0 ? Objects.requireNonNull(first) : afterFirst.get(index - 1);
    }

    void add(ChangeEvent event) {
        if (size++ == 0) {
            first = event;
        } else {
            afterFirst.add(event);
        }
    }

    void clear() {
        if (size > 1) {
            afterFirst.clear();
        }
        first = null;
        size = 0;
    }

    /** Takes out the events from an index on. */
    List<ChangeEvent> removeFrom(int index) {
        List<ChangeEvent> removed = new ArrayList<>(size - index);
        for (int i = index; i < size; i++) {
            removed.add(get(i));
        }
        afterFirst.subList(Math.max(index - 1, 0), afterFirst.size()).clear();
        first = index == 0 ? null : first;
        size = index;
        return removed;
    }
}
