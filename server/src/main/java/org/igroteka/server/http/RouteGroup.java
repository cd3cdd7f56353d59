package org.igroteka.server.http;

/** Routes that belong together. */
public interface RouteGroup {
    void register(Api api);
}
