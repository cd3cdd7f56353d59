package org.igroteka.core.spi;

/** How one game's records are recognised, read and written. */
public interface RecordDialect {}
