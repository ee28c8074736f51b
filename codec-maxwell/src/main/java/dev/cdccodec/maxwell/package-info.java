/** The {@code maxwell-json} format, in both directions, and its options. */
@NullMarked
package dev.cdccodec.maxwell;

import org.jspecify.annotations.NullMarked;
