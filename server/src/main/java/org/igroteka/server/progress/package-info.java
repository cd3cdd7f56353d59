/** Keeps each player's finished lessons and puzzle attempts. Both are judged on the player's device. */
package org.igroteka.server.progress;
