/** A tournament as people read it: standings, rounds and exports. */
package org.igroteka.play.tournaments.view;
