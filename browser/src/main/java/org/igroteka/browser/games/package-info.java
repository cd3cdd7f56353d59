/** Games hosted on the device, and the help that a player gets there. The page stores; these calls decide. */
package org.igroteka.browser.games;
