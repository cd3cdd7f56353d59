/** A game in progress: its setup and log, the clocks, the offers, and the referee that decides each event. */
package org.igroteka.play.games;
