/** Sending events and presence to those who watch a game. */
package org.igroteka.server.live;
