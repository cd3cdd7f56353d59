/** What runs in a Web Worker: the table of calls, to which each feature's package adds its own. */
package org.igroteka.browser;
