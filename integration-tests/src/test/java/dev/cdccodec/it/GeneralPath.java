package dev.cdccodec.it;

import dev.cdccodec.Codecs;
import dev.cdccodec.api.Column;
import dev.cdccodec.api.Decoder;
import dev.cdccodec.api.Option;
import dev.cdccodec.api.Options;
import dev.cdccodec.inference.Field;
import dev.cdccodec.spi.DecodingFormat;
import dev.cdccodec.spi.KeyReader;
import dev.cdccodec.spi.RecordReader;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** An installed format without its fast paths: it learns no template of a value, and keeps no pattern of a key. */
public abstract class GeneralPath implements DecodingFormat {
    private static final List<DecodingFormat> INSTALLED = ServiceLoader.load(DecodingFormat.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    /** Offers the subclasses below in place of the installed formats. */
    private static final ClassLoader LOADER = new ClassLoader(GeneralPath.class.getClassLoader()) {
        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return super.getResources(name.endsWith(DecodingFormat.class.getName()) ? "general-path-formats" : name);
        }
    };

    public static final class Json extends GeneralPath {
        public Json() {
            super("json");
        }
    }

    public static final class Debezium extends GeneralPath {
        public Debezium() {
            super("debezium-json");
        }
    }

    public static final class Canal extends GeneralPath {
        public Canal() {
            super("canal-json");
        }
    }

    public static final class CanalProtobuf extends GeneralPath {
        public CanalProtobuf() {
            super("canal-protobuf");
        }
    }

    public static final class Maxwell extends GeneralPath {
        public Maxwell() {
            super("maxwell-json");
        }
    }

    public static final class Sls extends GeneralPath {
        public Sls() {
            super("sls");
        }
    }

    private final DecodingFormat format;

    GeneralPath(String name) {
        format = INSTALLED.stream()
                .filter(installed -> installed.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static Decoder decoder(Map<String, String> options) {
        return Codecs.decoderBuilder().classLoader(LOADER).options(options).build();
    }

    @Override
    public String name() {
        return format.name();
    }

    @Override
    public List<Option<?>> options() {
        return format.options();
    }

    @Override
    public RecordReader reader(Options options, ClassLoader loader) {
        RecordReader reader = format.reader(options, loader);
        return (record, changes) -> reader.read(record, changes);
    }

    @Override
    public KeyReader keyReader(Options options) {
        return new ForgetfulKeyReader(() -> format.keyReader(options));
    }

    @Override
    public List<Column> fixedTypes(Options options) {
        return format.fixedTypes(options);
    }

    @Override
    public List<Column> metadataColumns() {
        return format.metadataColumns();
    }

    private static final class ForgetfulKeyReader implements KeyReader {
        private final Supplier<KeyReader> readers;
        private KeyReader current;

        ForgetfulKeyReader(Supplier<KeyReader> readers) {
            this.readers = readers;
        }

        @Override
        public List<KeyField> open(String topic, byte[] key) {
            current = readers.get();
            return current.open(topic, key);
        }

        @Override
        public void write(int index, Field target) {
            current.write(index, target);
        }
    }
}
