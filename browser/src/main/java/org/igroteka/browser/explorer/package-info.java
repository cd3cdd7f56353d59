/** The opening explorer's sources that need no server. */
package org.igroteka.browser.explorer;
