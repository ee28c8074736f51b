package dev.cdccodec.trial;

import java.util.Objects;
import java.util.Set;
import org.apache.flink.util.SerializedThrowable;

/** Why a trial ended, in a line or two, and the exit status that says whose fault it is. */
final class TrialException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** By name, since the shipped jar has its own copy of some. */
    private static final Set<String> SELF_EXPLAINING =
            Set.of("OptionException", "DecodeException", "EncodeException", "BrokerException", "TrialException");

    final int status;

    private TrialException(int status, String message) {
        super(message);
        this.status = status;
    }

    /** The call or the job's definition is wrong. */
    static TrialException wrongJob(String message) {
        return new TrialException(2, message);
    }

    /** A record is bad, or the job failed as it ran. */
    static TrialException failedRun(String message) {
        return new TrialException(1, message);
    }

    /** The message that matters among the many that Flink wraps around it. */
    static String reason(Throwable failure) {
        Throwable cause = SerializedThrowable.get(failure, TrialException.class.getClassLoader());
        if (SELF_EXPLAINING.contains(cause.getClass().getSimpleName())) {
            return Objects.toString(cause.getMessage());
        }
        return cause.getCause() == null
                ? Objects.toString(cause.getMessage(), cause.toString())
                : reason(cause.getCause());
    }
}
