/** Declares in TypeScript what Java's records and enums put on the wire. */
package org.igroteka.wire;
