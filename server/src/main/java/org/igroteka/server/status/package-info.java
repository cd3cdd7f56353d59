/** What a node says of itself: its health, its metrics and its API. */
package org.igroteka.server.status;
