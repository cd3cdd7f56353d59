/** The rules applied to a line of play, with no game behind it. */
package org.igroteka.play.positions;
