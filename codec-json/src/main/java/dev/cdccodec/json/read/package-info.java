/**
 * Reading, for every JSON format. A format implements {@link dev.cdccodec.json.read.Envelope}, and
 * {@link dev.cdccodec.json.read.JsonReader} does the rest, the fast path included.
 */
@NullMarked
package dev.cdccodec.json.read;

import org.jspecify.annotations.NullMarked;
