package org.igroteka.server.http;

import org.igroteka.server.base.Quotas;

/** Where the web server listens, whom it believes, and what it lets a client use. */
public record HttpOptions(String host, int port, TrustedProxies trustedProxies, Quotas quotas) {}
