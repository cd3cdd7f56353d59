/** Makes the engines' opening books. */
package org.igroteka.lab.book;
