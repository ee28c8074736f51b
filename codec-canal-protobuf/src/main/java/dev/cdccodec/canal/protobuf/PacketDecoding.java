package dev.cdccodec.canal.protobuf;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.canal.CanalOptions;
import dev.cdccodec.canal.CanalSettings;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.RecordReader;
import java.util.List;

/** The reading of {@code canal-protobuf}, and its options. */
public final class PacketDecoding implements DecodingFormat {
    /** Those of {@code canal-json}, under this format's name. */
    public static final CanalOptions OPTIONS = CanalOptions.of(Protocol.FORMAT);

    /** For {@link java.util.ServiceLoader}. */
    public PacketDecoding() {}

    @Override
    public String name() {
        return Protocol.FORMAT;
    }

    @Override
    public List<Option<?>> options() {
        return OPTIONS.all();
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        return new PacketReader(new CanalSettings(options, OPTIONS));
    }
}
