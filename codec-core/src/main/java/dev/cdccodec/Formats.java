package dev.cdccodec;

import dev.cdccodec.api.Option;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import dev.cdccodec.spi.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** The installed formats of one direction, and which options belong to them. */
final class Formats<F extends Format> {
    static final String KEY_SIDE = "key.";
    static final String VALUE_SIDE = "value.";

    /** A job may name these, or set their options, without their modules. Only errors and leniency depend on it. */
    private static final Map<String, String> MODULES = Map.of(
            "json", "codec-json",
            "debezium-json", "codec-debezium",
            "canal-json", "codec-canal",
            "canal-protobuf", "codec-canal-protobuf",
            "maxwell-json", "codec-maxwell",
            "sls", "codec-sls");

    /** It loads each format only when a search gets that far, which spares a cold JVM the others. */
    private final ServiceLoader<F> installed;

    Formats(Class<F> service, ClassLoader loader) {
        installed = ServiceLoader.load(service, loader);
    }

    /** The common options under "", and each format's under its name. */
    Map<String, List<Option<?>>> declarations(List<Option<?>> common) {
        Map<String, List<Option<?>>> all = new LinkedHashMap<>();
        all.put("", common);
        byName().forEach(format -> all.put(format.name(), format.options()));
        return all;
    }

    /** The format that an option's value names. */
    F named(Option<?> option, String name) {
        for (F format : installed) {
            if (Option.sameChoice(name, format.name())) {
                return format;
            }
        }
        String hint = "'" + name + "' is none of these";
        for (Map.Entry<String, String> known : MODULES.entrySet()) {
            if (Option.sameChoice(name, known.getKey())) {
                hint = "'" + name + "' needs dev.cdccodec:" + known.getValue() + " on the class path";
            }
        }
        List<String> names = byName().stream().map(Format::name).toList();
        throw new OptionException("option " + option + " takes " + String.join(", ", names) + ": " + hint);
    }

    /**
     * Refuses unknown names, and bad values of the common options. A format's values are checked by {@link #forSide}.
     *
     * @param ofKafka more common options, which most users do not set, and which take a cold JVM long to declare
     */
    void check(Options options, List<Option<?>> common, Supplier<List<Option<?>>> ofKafka) {
        for (Map.Entry<String, String> given : options.asMap().entrySet()) {
            String name = given.getKey();
            VendorConsole.refuse(name, given.getValue());
            Option<?> option = OptionNames.find(common, name);
            option = option != null ? option : OptionNames.find(ofKafka.get(), name);
            if (option != null) {
                option.parse(given.getValue());
            } else if (!ofInstalledFormat(bare(name)) && !ofAbsentFormat(bare(name))) {
                List<Option<?>> all = new ArrayList<>(common);
                all.addAll(ofKafka.get());
                byName().forEach(format -> all.addAll(format.options()));
                throw OptionNames.unknown(name, bare(name), all);
            }
        }
    }

    /** The options as one side's format sees them: its own under their bare names, with their values checked. */
    static Options forSide(Options options, String side, Format format) {
        Map<String, String> view = new HashMap<>(options.asMap());
        for (Option<?> option : format.options()) {
            String bare = view.remove(option.name());
            String text = view.getOrDefault(side + option.name(), side.equals(VALUE_SIDE) ? bare : null);
            if (text != null) {
                option.parse(text);
                view.put(option.name(), text);
            }
        }
        return Options.of(view);
    }

    private List<F> byName() {
        List<F> formats = new ArrayList<>();
        installed.forEach(formats::add);
        formats.sort(Comparator.comparing(Format::name));
        return formats;
    }

    private boolean ofInstalledFormat(String bareName) {
        for (F format : installed) {
            if (OptionNames.find(format.options(), bareName) != null) {
                return true;
            }
        }
        return false;
    }

    private boolean ofAbsentFormat(String bareName) {
        String prefix = bareName.substring(0, Math.max(bareName.indexOf('.'), 0));
        return MODULES.containsKey(prefix)
                && byName().stream().noneMatch(format -> format.name().equals(prefix));
    }

    private static String bare(String name) {
        return name.startsWith(KEY_SIDE) || name.startsWith(VALUE_SIDE) ? name.substring(name.indexOf('.') + 1) : name;
    }
}
