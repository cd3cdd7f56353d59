package org.igroteka.server.players;

import java.util.Set;

/**
 * A player, as one of their keys shows them. Stored rows name a key's hash, so joining players rewrites none of them.
 *
 * @param keyHash of the key that was shown; new rows are stored under it
 * @param keyHashes of all the player's keys; a row under any of them is the player's
 */
public record Player(String id, String keyHash, Set<String> keyHashes) {}
