/** The queue that all engine work shares, and the computer's turns. */
package org.igroteka.server.engine;
