/** Asking a game's engine for its best lines. */
@NullMarked
package org.igroteka.core.engine;

import org.jspecify.annotations.NullMarked;
