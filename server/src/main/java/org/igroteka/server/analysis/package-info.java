/** Keeps players' saved analyses. The analysing itself is done on their devices. */
@NullMarked
package org.igroteka.server.analysis;

import org.jspecify.annotations.NullMarked;
