/** Which bots are online, and the accounts of those on the server's own machine. */
package org.igroteka.server.bots;
