/** Other programs' engines, run as child processes that are never trusted to behave. */
package org.igroteka.protocols.client;
