/** Carries calls between JavaScript and Java. */
package org.igroteka.browser.bridge;
