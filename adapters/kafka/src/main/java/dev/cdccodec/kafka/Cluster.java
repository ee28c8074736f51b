package dev.cdccodec.kafka;

import dev.cdccodec.KafkaOptions;
import dev.cdccodec.api.OptionException;
import dev.cdccodec.api.Options;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;

/** How to reach a Kafka cluster: a job's {@code properties.*}. Immutable. */
public final class Cluster {
    private static final String PREFIX = "properties.";
    private static final String JAAS = "sasl.jaas.config";

    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)password|secret|jaas|token|credential|user\\.info|\\.key$");
    private static final Pattern SECRET_PART = Pattern.compile("[\\p{L}\\p{N}]+");

    /** Jobs name Kafka's own classes as some vendor's jar has relocated them, and ours may relocate them too. */
    private static final Pattern KAFKA_PACKAGE = Pattern.compile("^\\s*(\\w+\\.)*org\\.apache\\.kafka\\.");

    private final Map<String, String> properties = new TreeMap<>();
    private final String servers;

    private Cluster(Options options) {
        servers = options.find(KafkaOptions.BOOTSTRAP_SERVERS).orElse("");
        if (servers.isBlank() || servers.contains("${")) {
            throw new OptionException("option " + KafkaOptions.BOOTSTRAP_SERVERS
                    + (servers.isBlank() ? " is required" : " holds a variable that nothing has replaced")
                    + "; write the brokers as host:port");
        }
        options.asMap().forEach((name, value) -> {
            if (name.startsWith(PREFIX)) {
                boolean namesClass = name.endsWith(JAAS) || name.endsWith(".class");
                properties.put(name.substring(PREFIX.length()), namesClass ? inOurPackage(value) : value);
            }
        });
    }

    /**
     * Reads the options, without connecting.
     *
     * @throws OptionException if they name no broker
     */
    public static Cluster of(Options options) {
        return new Cluster(options);
    }

    /** A new copy of the client properties. */
    public Properties properties() {
        Properties copy = new Properties();
        copy.putAll(properties);
        return copy;
    }

    /**
     * Connects once, so that a wrong address or password shows at once and without secrets.
     *
     * @throws BrokerException if that fails
     */
    public void checkReachable() {
        ask(admin -> admin.describeCluster().clusterId().get());
    }

    /** A question for an admin client. */
    interface Question<T> {
        T ask(Admin admin) throws ExecutionException, InterruptedException;
    }

    <T> T ask(Question<T> question) {
        return call(() -> {
            Admin admin = Admin.create(withOneTimeout(properties()));
            try {
                return question.ask(admin);
            } finally {
                admin.close(Duration.ZERO);
            }
        });
    }

    /** Lets a call take as long as one request may, so that one property says how long a broker may keep silent. */
    static Properties withOneTimeout(Properties properties) {
        if (properties.containsKey("request.timeout.ms")) {
            properties.putIfAbsent("default.api.timeout.ms", properties.get("request.timeout.ms"));
        }
        return properties;
    }

    /** Runs calls to a Kafka client, and turns what it throws into a {@link BrokerException}. */
    <T> T call(Callable<T> calls) {
        try {
            return calls.call();
        } catch (BrokerException explained) {
            throw explained;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new BrokerException("interrupted while waiting for Kafka at " + servers);
        } catch (Exception failure) {
            throw new BrokerException(explain(failure));
        }
    }

    private String explain(Throwable failure) {
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            root = cause;
            if (cause instanceof TimeoutException) {
                return "no answer from Kafka at " + servers + "; check " + KafkaOptions.BOOTSTRAP_SERVERS
                        + " and properties.security.protocol, or wait longer with properties.request.timeout.ms";
            } else if (cause instanceof AuthenticationException) {
                return "Kafka at " + servers + " refused the connection: " + withoutSecrets(cause);
            } else if (inJaasParser(cause)) {
                return "option " + PREFIX + JAAS + " cannot be read; write it as"
                        + " LoginModuleClass required username=\"name\" password=\"secret\";";
            }
        }
        return "cannot use Kafka at " + servers + ": " + withoutSecrets(root);
    }

    /** That parser's messages quote the text around the fault, which is often the password. */
    private static boolean inJaasParser(Throwable failure) {
        return List.of(failure.getStackTrace()).stream()
                .anyMatch(frame -> frame.getClassName().endsWith(".JaasConfig"));
    }

    private String withoutSecrets(Throwable failure) {
        String message =
                Objects.toString(failure.getMessage(), failure.getClass().getSimpleName());
        List<String> secrets = properties.entrySet().stream()
                .filter(property -> SECRET_NAME.matcher(property.getKey()).find())
                .map(property -> property.getKey().equals(JAAS) ? jaasValues(property.getValue()) : property.getValue())
                .flatMap(value -> SECRET_PART.matcher(value).results().map(MatchResult::group))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        for (String secret : secrets) {
            message = message.replaceAll("(?<![\\p{L}\\p{N}])" + secret + "(?![\\p{L}\\p{N}])", "***");
        }
        return message.replaceAll("\\s+", " ");
    }

    private static String jaasValues(String config) {
        return config.substring(config.indexOf('=') + 1).replaceAll("\\s[\\w.]+=", " ");
    }

    private static String inOurPackage(String startsWithClass) {
        String common = KafkaException.class.getPackageName();
        String root = common.substring(0, common.lastIndexOf('.') + 1);
        return KAFKA_PACKAGE.matcher(startsWithClass).replaceFirst(Matcher.quoteReplacement(root));
    }
}
