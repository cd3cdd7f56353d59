/** Finds forced wins in self-play games, proves them, and grades them as puzzles. */
package org.igroteka.lab.puzzles;
