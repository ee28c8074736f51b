package dev.cdccodec.spi;

import dev.cdccodec.api.Option;
import java.util.List;

/** A wire format in one direction, found by {@link java.util.ServiceLoader}. Instances hold no state. */
public interface Format {
    /** What {@code value.format} calls it, in lower case. */
    String name();

    /** Its own options, under their bare names. The reader or writer finds sided ones under those names too. */
    List<Option<?>> options();
}
