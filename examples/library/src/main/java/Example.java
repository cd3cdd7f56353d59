import java.io.ByteArrayInputStream;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.RecordReader;
import org.igroteka.hive.Hive;

public class Example {
    public static void main(String[] args) throws Exception {
        var game = GameRecord.from(Hive.game().ruleset("hive:mlp").start());
        System.out.println("Legal: " + game.legalActions());
        game = game.play("wL");
        try (var engine = Hive.game().newEngine()) {
            System.out.println(
                    "Best: " + engine.search(game, Limits.none().withDepth(4)).bestTurn());
        }
        var file = new ByteArrayInputStream("1. wS1\n2. bG1 -wS1\n".getBytes());
        System.out.println("Read: "
                + new RecordReader(file, List.of(Hive.game()))
                        .next()
                        .orElseThrow()
                        .replay()
                        .actions());
    }
}
