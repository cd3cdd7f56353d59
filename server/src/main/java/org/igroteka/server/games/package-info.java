/** The games that this server holds: their rows, their cache, who may act in them, and their routes. */
package org.igroteka.server.games;
