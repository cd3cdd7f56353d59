package org.igroteka.vasarely.record;

import org.igroteka.core.spi.RecordDialect;

/** How Vasarely games are recorded. */
public final class VasarelyDialect implements RecordDialect {}
