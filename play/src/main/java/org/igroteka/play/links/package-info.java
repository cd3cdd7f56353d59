/** Play by link: two devices each keep the game, and send each other all of it after every turn. */
package org.igroteka.play.links;
