/** The reading of {@code sls}, and its options. */
@NullMarked
package dev.cdccodec.sls;

import org.jspecify.annotations.NullMarked;
