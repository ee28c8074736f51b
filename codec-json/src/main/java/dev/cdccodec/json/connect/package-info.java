/** For authors of formats: Kafka Connect's schemas, and the forms of its values. */
@NullMarked
package dev.cdccodec.json.connect;

import org.jspecify.annotations.NullMarked;
