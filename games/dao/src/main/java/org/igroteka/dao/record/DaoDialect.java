package org.igroteka.dao.record;

import org.igroteka.core.spi.RecordDialect;

/** How Dao games are recorded. */
public final class DaoDialect implements RecordDialect {}
