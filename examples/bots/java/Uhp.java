import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.stream.Collectors;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Side;
import org.igroteka.hive.Hive;

/** Speaks the Universal Hive Protocol for a bot. */
final class Uhp {
    private static final String GREETING = "id Java starter\nMosquito;Ladybug;Pillbug";

    private final Greedy bot;
    private String gameType = "Base";
    private GameRecord game = GameRecord.from(Hive.game().start());

    Uhp(Greedy bot) {
        this.bot = bot;
    }

    void run() {
        System.out.println(GREETING + "\nok");
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().strip().split(" +", 2);
            if (words[0].equals("exit")) {
                return;
            }
            try {
                String answer = answer(words[0], words.length > 1 ? words[1] : "");
                System.out.println(answer.isEmpty() ? "ok" : answer + "\nok");
            } catch (InputException | NumberFormatException refusal) {
                System.out.println("err " + refusal.getMessage() + "\nok");
            }
        }
    }

    private String answer(String command, String argument) {
        return switch (command) {
            case "info" -> GREETING;
            case "options" -> "";
            case "newgame" -> load(argument.isEmpty() ? "Base" : argument);
            case "play" -> goTo(game.playLeniently(argument));
            case "pass" -> goTo(game.playLeniently("pass"));
            case "undo" -> undo(argument.isEmpty() ? 1 : Integer.parseInt(argument));
            case "validmoves" -> joined(legalMoves());
            case "bestmove" ->
                legalMoves().isEmpty()
                        ? "err the game is over"
                        : bot.best(game.position(), legalMoves()).notation();
            default -> "err unknown command";
        };
    }

    /** In UHP neither side may open with its queen. */
    private List<Action> legalMoves() {
        return game.position().legalActions().stream()
                .filter(move -> game.size() >= 2 || !move.notation().matches(".Q.*"))
                .toList();
    }

    /** Reads a GameString: the type, such as {@code Base+MLP}, and perhaps the state, the turn and the moves. */
    private String load(String text) {
        String[] fields = text.split(";");
        String ruleset = fields[0].replace("Base", "hive").replace('+', ':').toLowerCase(Locale.ROOT);
        GameRecord loaded = GameRecord.from(Hive.game().ruleset(ruleset).start());
        for (int i = 3; i < fields.length; i++) {
            loaded = loaded.playLeniently(fields[i]);
        }
        gameType = fields[0];
        return goTo(loaded);
    }

    private String undo(int moves) {
        if (moves < 1 || moves > game.size()) {
            return "err there are " + game.size() + " moves to undo";
        }
        for (int i = 0; i < moves; i++) {
            game = game.undoTurn();
        }
        return goTo(game);
    }

    /** Makes this the game in progress, and gives its GameString. */
    private String goTo(GameRecord next) {
        game = next;
        String turn = (game.position().toAct() == Side.FIRST ? "White[" : "Black[") + (game.size() / 2 + 1) + "]";
        if (game.size() == 0) {
            return String.join(";", gameType, "NotStarted", turn);
        }
        String state = game.outcome()
                .map(end -> end.isWinFor(Side.FIRST) ? "WhiteWins" : end.isWinFor(Side.SECOND) ? "BlackWins" : "Draw")
                .orElse("InProgress");
        return String.join(";", gameType, state, turn, joined(game.actions()));
    }

    private static String joined(List<Action> moves) {
        return moves.stream().map(Action::notation).collect(Collectors.joining(";"));
    }
}
