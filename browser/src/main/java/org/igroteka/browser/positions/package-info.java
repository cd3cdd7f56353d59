/** The rules, with no game behind them. */
package org.igroteka.browser.positions;
