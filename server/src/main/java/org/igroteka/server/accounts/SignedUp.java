package org.igroteka.server.accounts;

import org.igroteka.play.WireType;

/** The reply to signing up or recovering. The recovery code is never told again. */
@WireType
public record SignedUp(String name, String key, String recoveryCode) {}
