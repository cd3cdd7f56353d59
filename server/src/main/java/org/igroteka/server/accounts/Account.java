package org.igroteka.server.accounts;

/**
 * A player with a name.
 *
 * @param id never changes. It is also the key hash that the account's seats and other rows are stored under.
 */
public record Account(String id, String name, boolean bot) {}
