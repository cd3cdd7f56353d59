package org.igroteka.server.push;

import org.igroteka.play.games.view.Player;

/**
 * What a notification says. The server words it, because a service worker cannot read the page's settings.
 *
 * @param path the page that it opens
 */
record PushMessage(String title, String body, String game, String path) {
    private record Words(String challenged, String yourTurn, String opponent, String guest, String bot) {}

    private static final Words ENGLISH = new Words("You are challenged", "Your turn", "Opponent", "guest", "bot");
    private static final Words RUSSIAN = new Words("Вас вызывают на игру", "Ваш ход", "Соперник", "гость", "бот");

    static PushMessage of(Subscription.Language language, String game, boolean challenge, Player opponent) {
        Words words = switch (language) {
            case EN -> ENGLISH;
            case RU -> RUSSIAN;
        };
        String body = words.opponent() + ": " + describe(opponent, words);
        return challenge
                ? new PushMessage(words.challenged(), body, game, "/join/" + game)
                : new PushMessage(words.yourTurn(), body, game, "/game/" + game);
    }

    /** A guest's mark comes first, where no long name can push it out of sight. */
    private static String describe(Player player, Words words) {
        String name = player.name();
        if (name == null) {
            return words.guest();
        }
        if (player.account()) {
            return player.bot() ? words.bot() + " " + name : name;
        }
        return words.guest() + " " + name;
    }
}
