package org.igroteka.browser;

import org.igroteka.browser.bridge.CallTable;
import org.igroteka.browser.bridge.JsValues;
import org.igroteka.search.model.Parameters;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** TeaVM's entry point: all that a Worker's script can call. */
public final class WorkerExports {
    private static final CallTable CALLS = Calls.table();

    private WorkerExports() {}

    /** A JavaScript function that is told of a call's progress. */
    @JSFunctor
    public interface ProgressListener extends JSObject {
        void report(@Nullable JSObject progress);
    }

    @JSExport
    public static @Nullable JSObject answer(String name, JSObject request, ProgressListener listener) {
        return JsValues.toJs(
                CALLS.answer(name, JsValues.fromJs(request), progress -> listener.report(JsValues.toJs(progress))));
    }

    @JSExport
    public static void provideNetwork(String fileName, Int8Array file) {
        Parameters.provide(fileName, file.copyToJavaArray());
    }
}
