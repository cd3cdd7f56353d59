/** Results and the ratings that follow from them, and the profiles and leader boards that show both. */
package org.igroteka.server.ratings;
