/** For Canal's formats: MySQL's types, and how their values are read. */
@NullMarked
package dev.cdccodec.canal.mysql;

import org.jspecify.annotations.NullMarked;
