/** Tuning of the search's margins by SPSA. */
package org.igroteka.lab.tune;
