import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;

/** Speaks UCI or UGI for a bot. */
final class Uci {
    private final String protocol;
    private final Greedy bot;
    private Ruleset ruleset;
    private GameRecord game;

    Uci(String protocol, Game played, Greedy bot) {
        this.protocol = protocol;
        this.bot = bot;
        this.ruleset = played.ruleset(played.id());
        this.game = GameRecord.from(ruleset.start());
    }

    void run() {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String line = input.nextLine().strip();
            if (line.equals("quit")) {
                return;
            }
            try {
                obey(line);
            } catch (InputException refusal) {
                System.out.println("info string error: " + refusal.getMessage());
            }
        }
    }

    private void obey(String line) {
        if (line.equals(protocol)) {
            System.out.println("id name Java starter");
            System.out.println("option name Ruleset type string default " + ruleset.id());
            System.out.println(protocol + "ok");
        } else if (line.equals("isready")) {
            System.out.println("readyok");
        } else if (line.startsWith("setoption name Ruleset value ")) {
            ruleset = ruleset.game().ruleset(line.substring(line.lastIndexOf(' ') + 1));
        } else if (line.startsWith("position ")) {
            game = read(line);
        } else if (line.equals("go") || line.startsWith("go ")) {
            System.out.println("bestmove " + choose(game.position()));
        }
    }

    /** Reads {@code position startpos} or {@code position fen TEXT}, and then any {@code moves}. */
    private GameRecord read(String line) {
        String[] parts = line.split(" moves ?", 2);
        String fen = "position fen ";
        GameRecord read = GameRecord.from(
                line.startsWith(fen) ? ruleset.parse(parts[0].substring(fen.length())) : ruleset.start());
        if (parts.length > 1 && !parts[1].isEmpty()) {
            for (String turn : parts[1].split(" +")) {
                read = read.playLeniently(turn);
            }
        }
        return read;
    }

    /** A whole turn, which in Dao has up to three actions. */
    private String choose(Position start) {
        if (start.legalActions().isEmpty()) {
            return "(none)";
        }
        List<String> turn = new ArrayList<>();
        Position position = start;
        do {
            Action action = bot.best(position, position.legalActions());
            turn.add(action.notation());
            position = position.play(action);
        } while (!position.isTurnStart());
        return String.join(",", turn);
    }
}
