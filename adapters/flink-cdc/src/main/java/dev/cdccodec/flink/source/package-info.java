/** Flink CDC's {@code kafka} source. */
@NullMarked
package dev.cdccodec.flink.source;

import org.jspecify.annotations.NullMarked;
