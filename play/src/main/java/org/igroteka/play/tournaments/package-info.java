/** A tournament: its settings, its players and its boards, and what players and the organiser may change in them. */
package org.igroteka.play.tournaments;
