/** Who plays whom in the next round. It uses JGraphT, so the browser's module must never reach it. */
package org.igroteka.play.tournaments.pairing;
