/** The opening explorer: which turns were played in a position, and how those games ended. */
package org.igroteka.play.explorer;
