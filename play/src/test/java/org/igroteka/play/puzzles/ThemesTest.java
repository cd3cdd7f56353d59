package org.igroteka.play.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemesTest {
    private static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hive     | wB1@0,0 wQ@1,0 bQ@2,0 bA1@3,0 w          | WIN    | wB1 wQ   | base-game climb quiet
            hive     | wG1@0,0 wQ@1,0 bQ@2,0 w                  | WIN    | wG1 bQ-  | base-game grasshopper pin
            hive     | wG1@0,0 wQ@1,0 bQ@2,0 w                  | DEFEND | wG1 bQ-  | base-game grasshopper pin room
            hive     | wQ@1,0 bQ@2,0 w                          | DEFEND | wA1 -wQ  | base-game placement
            hive:mlp | wQ@-1,0 wP@0,0 bA1@1,0 bQ@0,-1 w         | DEFEND | bA1 wP\\ | expansions throw
            hive:mlp | wM@0,0 wQ@1,0 bQ@2,0 w                   | DEFEND | wM \\wQ  | expansions mosquito
            vasarely | r8k/10/10/10/10/10/10/3Q6/10/3R4K1 w     | WIN    | d3d10    | sacrifice endgame
            vasarely | 9k/10/10/10/9H/10/10/10/10/K8R w         | WIN    | j6i7     | discovered-check hexagon endgame
            vasarely | 1r8/P9/9k/10/10/10/10/10/10/K9 w         | WIN    | a9b10q   | promotion capture endgame
            vasarely | 9k/10/10/10/10/10/10/10/10/KR8 w         | WIN    | a1a2     | quiet okta endgame
            dao      | GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/13/13/GG9GG/GG9GG g 1 | WIN | Ga1-a2 | giants
            dao      | GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4GG7/4GG7/11GG/11GG g 9 | WIN | Ge3-e4 | giants fling
            dao      | GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4RRrrr4/4GG7/13/11GG/11GG g 9   | WIN | xe5    | giants throw
            dao      | GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/4RRrrr4/4GG7/13/11GG/11GG r 9 | DEFEND | i9-j9 | riders gate
            """)
    void anActionShowsJustTheseThemes(String ruleset, String text, Puzzle.Aim aim, String action, String themes) {
        Position position = GAMES.ruleset(ruleset).parse(text);
        assertThat(GAMES.puzzleThemes(position.game()))
                .filteredOn(theme -> theme.fits(aim, position, position.parseAction(action)))
                .extracting(PuzzleTheme::id)
                .containsExactly(themes.split(" "));
    }
}
