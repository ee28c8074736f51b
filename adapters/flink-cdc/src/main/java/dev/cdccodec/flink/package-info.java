/** What Flink CDC's Kafka source and sinks share. */
@NullMarked
package dev.cdccodec.flink;

import org.jspecify.annotations.NullMarked;
