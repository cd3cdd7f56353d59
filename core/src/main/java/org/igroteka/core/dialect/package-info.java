/** What a game implements so that its records can be read and written. */
@NullMarked
package org.igroteka.core.dialect;

import org.jspecify.annotations.NullMarked;
