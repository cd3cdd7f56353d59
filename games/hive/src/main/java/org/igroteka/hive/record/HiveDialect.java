package org.igroteka.hive.record;

import org.igroteka.core.spi.RecordDialect;

/** How Hive games are recorded. */
public final class HiveDialect implements RecordDialect {}
