package org.igroteka.server.http;

import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends Jetty's own refusals, such as that of an overlong header, as problem documents too. */
final class JettyErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, ProblemDocument.CONTENT_TYPE);
        response.write(
                true,
                ByteBuffer.wrap(ProblemDocument.ofStatus(response.getStatus()).bytes()),
                callback);
        return true;
    }
}
