/** Starts a node and puts its parts together. */
package org.igroteka.server;
