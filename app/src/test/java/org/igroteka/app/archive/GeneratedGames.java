package org.igroteka.app.archive;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.igroteka.hive.Hive;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.rules.HivePosition;

/**
 * Random games of Hive as boardspace.net writes them, a file to a game and a thousand files to a zip. Openings and
 * players are skewed as real ones are, so that some positions and names have a large share of the games.
 */
public final class GeneratedGames {
    static final int PLAYERS = 5_000;
    static final LocalDate FIRST_DAY = LocalDate.of(2006, 1, 1);
    static final int DAYS = 7_000;

    private static final int GAMES_A_ZIP = 1_000;
    private static final int OPENING_TURNS = 12;
    private static final List<String> EXPANSIONS = List.of("", "", "mlp", "mlp", "mlp", "lm");
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("EEE MMM dd '12:00:00 PST' yyyy", Locale.ENGLISH);

    private GeneratedGames() {}

    /** The arguments are a folder and a number of games. */
    public static void main(String[] arguments) throws IOException {
        write(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    }

    public static void write(Path folder, int games) throws IOException {
        Files.createDirectories(folder);
        for (int first = 0; first < games; first += GAMES_A_ZIP) {
            Path file = folder.resolve("games-" + (1_000 + first / GAMES_A_ZIP) + ".zip");
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                zip.setLevel(1);
                for (int number = first; number < Math.min(games, first + GAMES_A_ZIP); number++) {
                    zip.putNextEntry(new ZipEntry("HV-" + number + ".sgf"));
                    zip.write(sgf(number, games).getBytes(StandardCharsets.UTF_8));
                }
            }
        }
    }

    /** One name in six is that of a bot. */
    static String player(SplittableRandom random) {
        return random.nextInt(6) == 0 ? "Dumbot" : "player" + (int) (PLAYERS * Math.pow(random.nextDouble(), 3));
    }

    /** One of a number of games, whose dates rise evenly. */
    static String sgf(int number, int games) {
        SplittableRandom random = new SplittableRandom(number);
        String expansions = EXPANSIONS.get(random.nextInt(EXPANSIONS.size()));
        List<String> players = List.of(player(random), player(random) + (random.nextInt(50) == 0 ? "é" : ""));
        StringBuilder log = new StringBuilder("; P0[0 Start P0]\n");
        Board board = ((HivePosition) Hive.game()
                        .ruleset("hive:tournament" + (expansions.isEmpty() ? "" : "," + expansions))
                        .start())
                .board();
        play(board, 20 + random.nextInt(81), random, log);
        int winner = random.nextInt(20) == 0 ? -1 : random.nextInt(2);
        String result = board.isDecided() || players.get(0).equals(players.get(1))
                ? ""
                : "RE[" + (winner < 0 ? "The game is a draw" : "Game won by " + players.get(winner)) + "]\n";
        return "(;\nGM[27]VV[1]\nSU[hive" + (expansions.isEmpty() ? "" : "-" + expansions) + "]\nDT["
                + DATE.format(FIRST_DAY.plusDays((long) number * DAYS / games)) + "]\nGN[HV-" + number + "]\n" + result
                + "P0[id \"" + players.get(0) + "\"]\nP1[id \"" + players.get(1) + "\"]\n" + log + ")\n";
    }

    private static void play(Board board, int turns, SplittableRandom random, StringBuilder log) {
        MoveGenerator generator = new MoveGenerator(board);
        int[] moves = new int[Moves.MAX];
        int step = 1;
        for (int turn = 0; turn < turns && !board.isDecided(); turn++) {
            int count = generator.all(moves, 0);
            int move = moves[(int) (count * Math.pow(random.nextDouble(), turn < OPENING_TURNS ? 12 : 1))];
            if (move != Moves.PASS && !isOnTable(Moves.to(move))) {
                return;
            }
            String seat = "; P" + board.colour() + "[";
            for (String command : commands(board, move)) {
                log.append(seat).append(step++).append(' ').append(command);
                log.append("]TM[").append(step * 1_009).append("]\n");
            }
            board.make(move);
        }
    }

    private static List<String> commands(Board board, int move) {
        if (move == Moves.PASS) {
            return List.of("pass", "done");
        }
        String piece = Pieces.name(board.mover(move));
        String pick = Moves.isMovement(move)
                ? "pickb " + place(Moves.from(move))
                : "pick " + (board.colour() == Pieces.WHITE ? "W " : "B ") + Moves.kindPlaced(move);
        return List.of(pick + " " + piece, "dropb " + piece + " " + place(Moves.to(move)) + " .", "done");
    }

    private static boolean isOnTable(int cell) {
        return Math.abs(east(cell)) < 12 && Math.abs(south(cell)) < 12;
    }

    private static String place(int cell) {
        return (char) ('N' + east(cell)) + " " + (13 - south(cell));
    }

    private static int east(int cell) {
        return (cell + Grid.WIDTH / 2) % Grid.WIDTH - Grid.WIDTH / 2;
    }

    private static int south(int cell) {
        return east(Math.floorMod((cell - east(cell)) / Grid.WIDTH, Grid.WIDTH));
    }
}
