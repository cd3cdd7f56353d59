package org.igroteka.server.chat;

import java.util.List;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** Those whom a player has blocked, the latest first. */
@WireType
public record BlockList(List<Block> blocks) {
    /**
     * One blocked player.
     *
     * @param id the block's own, by which it is lifted
     * @param account whether the name is an account's, and not one that a guest typed
     */
    public record Block(String id, @Nullable String name, boolean account) {}
}
