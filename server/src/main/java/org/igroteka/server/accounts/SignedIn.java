package org.igroteka.server.accounts;

import org.igroteka.play.WireType;

/** The reply to signing in: the account's name as it is written, and this device's key. */
@WireType
public record SignedIn(String name, String key) {}
