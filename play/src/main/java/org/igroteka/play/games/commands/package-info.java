/** What a player or the computer may ask of a game, and the event that each request adds to its log. */
package org.igroteka.play.games.commands;
