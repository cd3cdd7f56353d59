/** Puzzles: judging and answering a solver's turns, the solver's rating, and which puzzle comes next. */
package org.igroteka.play.puzzles;
