/** A game in progress: its setup and its log of events, and the clocks and offers that follow from them. */
package org.igroteka.play.games;
