package dev.cdccodec;

import dev.cdccodec.api.OptionException;
import java.util.Set;

/** The options and values that mean something only in a cloud vendor's console. */
final class VendorConsole {
    private static final Set<String> LOG_SERVICE_ACCESS = Set.of("endpoint", "endPoint", "accessId", "accessKey");

    private VendorConsole() {}

    /** Refuses one of those, without showing the value. */
    static void refuse(String name, String value) {
        String refusal;
        if (value.contains("secret://") || value.contains("${secret_values.")) {
            refusal = "refers to a vendor's secret store; write the value itself";
        } else if (name.equals("using.built-in-catalog")) {
            refusal = "names a catalog in a vendor's console; write properties.bootstrap.servers and any other"
                    + " properties.* that the catalog holds";
        } else if (name.startsWith("aliyun.")) {
            refusal = "calls Alibaba Cloud's own API; remove it, create the topics beforehand, and give any"
                    + " credentials as properties.sasl.*";
        } else if (LOG_SERVICE_ACCESS.contains(name)) {
            refusal = "is for Log Service's own API; remove it, and read the logstore through its Kafka endpoint with"
                    + " properties.bootstrap.servers and properties.sasl.*";
        } else {
            return;
        }
        throw new OptionException("option " + name + " " + refusal);
    }
}
