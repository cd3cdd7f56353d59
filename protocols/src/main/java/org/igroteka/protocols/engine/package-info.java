/** Our engines, as other programs see them on standard input and output. */
package org.igroteka.protocols.engine;
