/** The rules over HTTP, with no game behind them. */
package org.igroteka.server.positions;
