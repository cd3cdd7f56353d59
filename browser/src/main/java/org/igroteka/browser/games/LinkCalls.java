package org.igroteka.browser.games;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.links.Arrival;
import org.igroteka.play.links.GameLink;
import org.igroteka.play.links.LinkReceiver;
import org.jspecify.annotations.Nullable;

/** What a link carries, made from a game and added to one. The page packs it into an address. */
public final class LinkCalls {
    /** A game by link, and the name that its player goes by. */
    public record MakeLink(SavedGame game, @Nullable String name) {}

    /** A link, this device's copy of its game if there is one, and the name of the player who opens it. */
    public record OpenLink(
            GameLink link,
            @Nullable SavedGame game,
            @Nullable String name,
            long now) {}

    /** The device's copy, with what the link added. */
    public record OpenedLink(DeviceGame game, Arrival arrival) {}

    private LinkCalls() {}

    public static List<Call<?, ?>> calls(Catalogue catalogue) {
        return List.of(
                Call.of(
                        "makeLink",
                        MakeLink.class,
                        GameLink.class,
                        request -> GameLink.of(request.game().replay(catalogue), request.name())),
                Call.of("openLink", OpenLink.class, OpenedLink.class, request -> open(request, catalogue)));
    }

    private static OpenedLink open(OpenLink request, Catalogue catalogue) {
        LinkReceiver receiver = new LinkReceiver(request.link(), request.now(), catalogue);
        SavedGame copy = request.game();
        LinkReceiver.Received received =
                copy == null ? receiver.begin(request.name()) : receiver.update(copy.replay(catalogue));
        return new OpenedLink(DeviceGame.of(received.game(), 0, request.now()), received.arrival());
    }
}
