/** Lessons and puzzles: their routes, how a try is judged, and each player's progress. */
package org.igroteka.server.learn;
