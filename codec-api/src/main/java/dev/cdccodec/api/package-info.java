/** What users hold: decoders and encoders, records, events, rows, schemas, options and errors. */
@NullMarked
package dev.cdccodec.api;

import org.jspecify.annotations.NullMarked;
