/** Flink CDC's {@code kafka} and {@code upsert-kafka} sinks. */
@NullMarked
package dev.cdccodec.flink.sink;

import org.jspecify.annotations.NullMarked;
