/** What a game gives Igroteka's own programs. Not part of the library: any release may change it. */
@NullMarked
package org.igroteka.core.spi;

import org.jspecify.annotations.NullMarked;
