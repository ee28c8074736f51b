/** The engine, which starts at {@link dev.cdccodec.inference.SchemaInference}. */
@NullMarked
package dev.cdccodec.inference;

import org.jspecify.annotations.NullMarked;
