/** The bridge to Kafka's Java client, 3.9 or later, which the user supplies. */
@NullMarked
package dev.cdccodec.kafka;

import org.jspecify.annotations.NullMarked;
