/** The options of the {@code json} format, and its payload converter. */
@NullMarked
package dev.cdccodec.json;

import org.jspecify.annotations.NullMarked;
