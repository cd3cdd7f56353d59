/** Games as logs of events, and who may add which event when. */
package org.igroteka.server.game;
