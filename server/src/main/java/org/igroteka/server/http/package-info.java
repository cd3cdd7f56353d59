/** What all routes share: guards, quotas, requests, sockets and problems. */
package org.igroteka.server.http;
