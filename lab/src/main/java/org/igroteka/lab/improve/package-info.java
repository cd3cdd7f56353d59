/** Generations of self-play, training and a gate match, which run unattended and resume after a kill. */
package org.igroteka.lab.improve;
