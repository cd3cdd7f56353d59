/** Games, positions and play. Every value here is immutable and safe to share between threads. */
@NullMarked
package org.igroteka.core;

import org.jspecify.annotations.NullMarked;
