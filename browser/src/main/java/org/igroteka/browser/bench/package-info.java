/** The counts by which the compiled code is compared with the JVM, for correctness and for speed. */
package org.igroteka.browser.bench;
