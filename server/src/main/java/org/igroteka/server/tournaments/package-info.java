/** Tournaments over HTTP and SQL. */
package org.igroteka.server.tournaments;
