/** The {@code debezium-json} format, in both directions, and its options. */
@NullMarked
package dev.cdccodec.debezium;

import org.jspecify.annotations.NullMarked;
