/** Refereed matches between two engines, and what their results say. */
package org.igroteka.lab.match;
