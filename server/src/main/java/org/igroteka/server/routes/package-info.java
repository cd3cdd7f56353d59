/** The routes, in groups, and the shapes that they send. */
package org.igroteka.server.routes;
