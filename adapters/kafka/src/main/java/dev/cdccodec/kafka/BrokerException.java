package dev.cdccodec.kafka;

/** Kafka cannot give what was asked. The message is one line and shows no secret; for that reason there is no cause. */
public final class BrokerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BrokerException(String message) {
        super(message);
    }
}
