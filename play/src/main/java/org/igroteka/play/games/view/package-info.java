/** A game as clients are shown it. Nothing here holds a secret of the other player, or the hash of one. */
package org.igroteka.play.games.view;
