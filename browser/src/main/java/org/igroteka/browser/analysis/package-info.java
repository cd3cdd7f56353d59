/** The analysis board's calls. */
@NullMarked
package org.igroteka.browser.analysis;

import org.jspecify.annotations.NullMarked;
