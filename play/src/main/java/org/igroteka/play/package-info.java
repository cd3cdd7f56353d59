/**
 * What people do, a package for each feature. All of it is pure: a state, a command and the time go in, and an event or
 * an answer comes out. The server and the browser each wrap it in their own storage.
 */
package org.igroteka.play;
