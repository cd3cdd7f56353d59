/** The Worker's calls about lessons. */
package org.igroteka.browser.lessons;
