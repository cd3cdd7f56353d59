/** Glicko-2, and what a game's result does to its players' ratings. */
package org.igroteka.play.ratings;
