package org.igroteka.vasarely.view;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Cause.Kind;
import org.igroteka.core.spi.Coach;
import org.igroteka.core.spi.Contrasts;
import org.igroteka.core.spi.Sequel;
import org.igroteka.vasarely.board.Pieces;

/** Compares lines as chess players do: material first, then the Oktas' safety, the Vegas and the pieces' scope. */
public final class VasarelyCoach implements Coach {
    @Override
    public void compare(Sequel line, Sequel other, Contrasts found) {
        int side = line.start().toAct() == Side.FIRST ? Pieces.WARM : Pieces.COOL;
        new Material(line, other, side).compare(found);
        own(new Standing(line.end(), side), new Standing(other.end(), side), new Standing(line.shown(), side), found);
        enemy(
                new Standing(line.end(), side ^ 1),
                new Standing(other.end(), side ^ 1),
                new Standing(line.shown(), side ^ 1),
                found);
    }

    private static void own(Standing played, Standing better, Standing shown, Contrasts found) {
        found.more(Kind.OKTA_EXPOSED, played.attacksRoundOkta(), better.attacksRoundOkta(), 0.3, shown.okta());
        found.fewer(Kind.OKTA_UNSHELTERED, played.shelter(), better.shelter(), 0.4, shown.okta());
        found.more(
                Kind.WEAK_VEGAS, played.weakVegas().size(), better.weakVegas().size(), 0.35, shown.weakVegas());
        found.fewer(Kind.CEDES_CENTRE, played.attacksOnCentre(), better.attacksOnCentre(), 0.08, List.of());
        found.fewer(Kind.PIECES_PASSIVE, played.reach(), better.reach(), 0.05, List.of());
        if (better.passerSteps() > 0) {
            found.more(Kind.VEGA_SLOWED, played.passerSteps(), better.passerSteps(), stepWeight(better), List.of());
        }
    }

    private static void enemy(Standing played, Standing better, Standing shown, Contrasts found) {
        found.fewer(Kind.ATTACK_FADES, played.attacksRoundOkta(), better.attacksRoundOkta(), 0.25, shown.okta());
        found.more(Kind.ENEMY_ACTIVE, played.reach(), better.reach(), 0.05, List.of());
        if (played.passerSteps() > 0) {
            found.fewer(Kind.VEGA_RUNS, played.passerSteps(), better.passerSteps(), stepWeight(played), List.of());
        }
    }

    /** A step counts for more the nearer the Vega is to the last rank. */
    private static double stepWeight(Standing runner) {
        return 1.5 / runner.passerSteps();
    }
}
