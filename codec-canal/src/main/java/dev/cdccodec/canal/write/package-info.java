/** The writing of {@code canal-json}, and what {@code canal-protobuf} shares with it. */
@NullMarked
package dev.cdccodec.canal.write;

import org.jspecify.annotations.NullMarked;
