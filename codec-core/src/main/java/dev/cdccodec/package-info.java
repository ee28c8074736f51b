/** The entry point, {@link dev.cdccodec.Codecs}, and the options that no one format owns. */
@NullMarked
package dev.cdccodec;

import org.jspecify.annotations.NullMarked;
