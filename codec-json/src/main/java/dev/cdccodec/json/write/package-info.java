/** The upsert form and the key formats; and for authors of formats, the writing of rows as JSON. */
@NullMarked
package dev.cdccodec.json.write;

import org.jspecify.annotations.NullMarked;
