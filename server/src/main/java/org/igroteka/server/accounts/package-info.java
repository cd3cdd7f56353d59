/** Optional accounts: their names, passwords and sessions, and their export and deletion. */
package org.igroteka.server.accounts;
