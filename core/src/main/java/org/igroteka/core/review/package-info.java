/** Finds the mistakes in a game, for the command line and the browser alike. */
@NullMarked
package org.igroteka.core.review;

import org.jspecify.annotations.NullMarked;
