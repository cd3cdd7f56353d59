/** Who a caller is: the player that a key points to, and the joining of two players into one. */
package org.igroteka.server.players;
