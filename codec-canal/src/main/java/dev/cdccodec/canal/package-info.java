/** The reading of {@code canal-json}, and the decoding options of Canal's formats. */
@NullMarked
package dev.cdccodec.canal;

import org.jspecify.annotations.NullMarked;
