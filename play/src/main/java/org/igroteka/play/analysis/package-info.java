/** The analysis board's work: records as studies and back, import, export, engine lines and review. */
@NullMarked
package org.igroteka.play.analysis;

import org.jspecify.annotations.NullMarked;
