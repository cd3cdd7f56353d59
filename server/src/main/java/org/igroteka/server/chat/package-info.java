/** Chat between a game's two players, with muting and blocking. */
package org.igroteka.server.chat;
