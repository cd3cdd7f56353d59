/** What the players of a game may write to each other, and how often. */
package org.igroteka.play.chat;
