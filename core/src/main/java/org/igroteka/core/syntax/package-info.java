/** The text of records, before any move is played: decoding it, telling its lines apart, and PGN's tokens. */
@NullMarked
package org.igroteka.core.syntax;

import org.jspecify.annotations.NullMarked;
