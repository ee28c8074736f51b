/** Schemas and types as Flink SQL. */
@NullMarked
package dev.cdccodec.inference.ddl;

import org.jspecify.annotations.NullMarked;
