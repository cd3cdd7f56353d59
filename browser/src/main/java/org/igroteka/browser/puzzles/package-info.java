/** The Worker's calls about puzzles. */
package org.igroteka.browser.puzzles;
