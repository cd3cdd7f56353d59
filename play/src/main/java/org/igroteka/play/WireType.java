package org.igroteka.play;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Has the build declare a type, and all that it mentions, in TypeScript. The records of a Worker's calls need no mark.
 */
@Target(ElementType.TYPE)
public @interface WireType {}
