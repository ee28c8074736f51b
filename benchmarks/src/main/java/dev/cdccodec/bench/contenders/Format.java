package dev.cdccodec.bench.contenders;

import dev.cdccodec.api.OptionException;
import dev.cdccodec.bench.Contender;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A wire format, and the peers that read it with no schema. A new format is a constant and a case here. */
public enum Format {
    DEBEZIUM_JSON,
    CANAL_JSON,
    CANAL_PROTOBUF,
    MAXWELL_JSON,
    SLS,
    JSON;

    /** The format that these decoding options choose. */
    public static Format of(Map<String, String> options) {
        String name = options.getOrDefault("value.format", options.getOrDefault("format", "debezium-json"));
        for (Format format : values()) {
            if (format.optionValue().equalsIgnoreCase(name.strip().replace('_', '-'))) {
                return format;
            }
        }
        throw new OptionException("no peer is set up for the format " + name);
    }

    /** The peers of which one is always the fastest. */
    public List<Contender> fastestPeers() {
        return switch (this) {
            case DEBEZIUM_JSON -> List.of(Fastjson.trees(Envelope.DEBEZIUM));
            case CANAL_JSON -> List.of(Fastjson.trees(Envelope.CANAL), Fastjson.flatMessages());
            case CANAL_PROTOBUF -> List.of(CanalClasses.reader());
            case MAXWELL_JSON -> List.of(Fastjson.trees(Envelope.MAXWELL));
            case SLS -> List.of(SlsClasses.reader());
            case JSON -> List.of(Fastjson.trees(Envelope.PLAIN));
        };
    }

    /** Every peer that needs no schema. */
    public List<Contender> peers() {
        List<Contender> peers = new ArrayList<>(fastestPeers());
        switch (this) {
            case DEBEZIUM_JSON -> peers.add(Connect.reader(Envelope.DEBEZIUM));
            case CANAL_JSON -> peers.add(Connect.reader(Envelope.CANAL));
            case MAXWELL_JSON -> peers.add(Connect.reader(Envelope.MAXWELL));
            case JSON -> peers.add(Connect.reader(Envelope.PLAIN));
            default -> {}
        }
        return peers;
    }

    /** The option that chooses this format, and any others, each given as {@code name=value}. */
    public Map<String, String> options(String... others) {
        Map<String, String> options = new HashMap<>(Map.of("value.format", optionValue()));
        for (String option : others) {
            int equals = option.indexOf('=');
            options.put(option.substring(0, equals), option.substring(equals + 1));
        }
        return options;
    }

    public String optionValue() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
