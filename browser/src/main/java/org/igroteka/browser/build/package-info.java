/** Runs on the JVM while the project is built. None of it reaches the browser. */
package org.igroteka.browser.build;
