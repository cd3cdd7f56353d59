/** Measures how far a review can be trusted, against one with many times the nodes. */
package org.igroteka.lab.review;
