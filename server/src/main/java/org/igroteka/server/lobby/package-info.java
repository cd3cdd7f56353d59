/** Making a game, and finding someone to play it with. */
package org.igroteka.server.lobby;
