/** What a new format implements, and what it reports to. Users of the existing formats need none of it. */
@NullMarked
package dev.cdccodec.spi;

import org.jspecify.annotations.NullMarked;
