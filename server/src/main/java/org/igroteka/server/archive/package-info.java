/** Games played elsewhere, kept for search and for the opening explorer. */
package org.igroteka.server.archive;
