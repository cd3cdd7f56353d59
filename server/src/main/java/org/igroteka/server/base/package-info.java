/** What every part of the server uses: problems, JSON, secrets and threads. */
package org.igroteka.server.base;
