/** Reading and writing games with their tags, comments and variations. */
@NullMarked
package org.igroteka.core.record;

import org.jspecify.annotations.NullMarked;
