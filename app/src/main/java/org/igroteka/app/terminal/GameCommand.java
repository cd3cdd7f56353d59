package org.igroteka.app.terminal;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a player can type besides a move. */
enum GameCommand {
    MOVES("moves", "list the legal moves"),
    HINT("hint", "ask the computer what it would play"),
    UNDO("undo", "take back your last move"),
    BOARD("board", "show the board again"),
    SAVE("save [FILE]", "write the game as PGN"),
    REPLACE("save! FILE", "the same, over a file that exists"),
    RESIGN("resign", "give up the game"),
    HELP("help", "show this list"),
    QUIT("quit", "leave; so do Ctrl-C and Ctrl-D");

    private final String usage;
    private final String meaning;

    GameCommand(String usage, String meaning) {
        this.usage = usage;
        this.meaning = meaning;
    }

    static Optional<GameCommand> named(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "exit" -> Optional.of(QUIT);
            case "?" -> Optional.of(HELP);
            default ->
                Stream.of(values())
                        .filter(verb -> verb.word().equalsIgnoreCase(word))
                        .findFirst();
        };
    }

    static String table() {
        return Stream.of(values())
                .map(verb -> String.format("  %-13s%s", verb.usage, verb.meaning))
                .collect(Collectors.joining("\n"));
    }

    String word() {
        return usage.split(" ", 2)[0];
    }
}
