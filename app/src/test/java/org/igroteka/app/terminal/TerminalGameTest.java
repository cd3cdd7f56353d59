package org.igroteka.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.igroteka.app.Games;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.Records;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalGameTest {
    private Path file;

    @BeforeEach
    void nameAFile(@TempDir Path folder) {
        file = folder.resolve("моя партия.pgn");
    }

    private static String play(Position start, Side side, String... lines) throws IOException {
        StringWriter out = new StringWriter();
        Console console = new PlainConsole(new StringReader(String.join("\r\n", lines)), new PrintWriter(out));
        try (Engine engine = start.ruleset().game().newEngine()) {
            new TerminalGame(
                            console,
                            Games.ALL,
                            engine,
                            start,
                            side,
                            new Computer(Limits.none().withLevel(1)))
                    .play();
        }
        return out.toString();
    }

    private AnnotatedGame saved() throws IOException {
        return Records.read(Files.readAllBytes(file), Hive.game(), Dao.game(), Vasarely.game())
                .game();
    }

    @Test
    void undoTakesBackAMoveAndItsReply() throws IOException {
        String output = play(
                Hive.game().start(), Side.FIRST, "undo", "wS1", "wQ", "undo", "wG1", "save " + file, "quit", "help");
        assertThat(output)
                .contains("Refused: you have no move to take back")
                .doesNotContain("\u001b", "show this list");
        assertThat(Records.turns(saved())).hasSize(2).startsWith("wG1");
    }

    @Test
    void aTurnIsTypedWholeOrActionByAction() throws IOException {
        Position start = Dao.game().start().play("Gl1-k1");
        String output = play(start, Side.SECOND, "i6-i4", "e5-e4", "undo", "i4-i3", "h6-j4, h5-j3", "save " + file);
        assertThat(output).contains("Your turn goes on after i6-i4.", "Refused: the rider on i4 has already moved");
        assertThat(Records.turns(saved())).hasSize(2).startsWith("i6-i4,h6-j4,h5-j3");
    }

    @Test
    void theComputerOpensWhenItIsFirstAndAResignationIsSaved() throws IOException {
        String output = play(Vasarely.game().start(), Side.SECOND, "resign", "e7", "hint", "save " + file);
        assertThat(output)
                .contains("The computer wins: resignation.", "Refused: the game is over")
                .doesNotContain("Hint");
        assertThat(Records.turns(saved())).hasSize(1);
        assertThat(saved().outcome()).contains(new Outcome.Win(Side.FIRST, Reason.RESIGNATION));
        assertThat(saved().tags()).containsEntry("White", "Igroteka level 1");
    }

    @Test
    void aHintFindsTheWinAndTheWinIsAnnounced() throws IOException {
        Position start = Vasarely.game().ruleset("vasarely").parse("5k4/R9/1R8/10/10/10/10/10/10/5K4 w - - 0 1");
        assertThat(play(start, Side.FIRST, "moves", "hint", "Rb10"))
                .contains("Kg2", "Hint: Rb10#", "You win: checkmate.");
    }

    @Test
    void savingReplacesAStrangeFileOnlyWhenTold() throws IOException {
        Files.writeString(file, "notes");
        assertThat(play(Hive.game().start(), Side.FIRST, "save " + file, "save " + file.resolve("x"), "save a\0"))
                .contains("exists; choose another name", "the game was not saved", "cannot be the name of a file");
        assertThat(file).hasContent("notes");

        play(Hive.game().start(), Side.FIRST, "save! \"" + file + "\"", "wS1", "save " + file);
        assertThat(Records.turns(saved())).hasSize(2);
    }

    @Test
    void completesLegalMovesAndCommands() {
        assertThat(completions(GameRecord.from(Vasarely.game().start()), "h"))
                .containsExactlyInAnyOrder("h3", "h4", "h2h3", "h2h4", "hint", "help");

        GameRecord dao = GameRecord.from(Dao.game().start()).play("Gl1-k1");
        assertThat(completions(dao, "i6-i4,")).contains("h6-j4").doesNotContain("i4-i3");
        assertThat(completions(dao, "i6-i4,h6-j4,h5-j3,")).isEmpty();
        assertThat(completions(dao, "zz,")).isEmpty();
        assertThat(new TypedLine("i6-i4, h6", 9).word()).isEqualTo("h6");
    }

    private static List<String> completions(GameRecord game, String line) {
        return new Completions(Games.ALL.presenter(game.start().game())).of(game, line);
    }
}
