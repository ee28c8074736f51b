/** Runs a Flink CDC job on a sample, with a broker and a Flink of its own. */
@NullMarked
package dev.cdccodec.trial;

import org.jspecify.annotations.NullMarked;
