/** SQLite and PostgreSQL, and what nodes tell each other through them. */
package org.igroteka.server.store;
