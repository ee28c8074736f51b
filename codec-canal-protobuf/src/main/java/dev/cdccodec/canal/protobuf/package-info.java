/** The {@code canal-protobuf} format, in both directions, and its options. */
@NullMarked
package dev.cdccodec.canal.protobuf;

import org.jspecify.annotations.NullMarked;
