package org.igroteka.server.status;

import java.util.List;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * What the page needs to know of its server.
 *
 * @param publicUrl where others reach it, or null if it listens to this machine alone
 */
@WireType
public record ServerInfo(@Nullable String publicUrl, List<String> games) {}
