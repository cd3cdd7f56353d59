package org.igroteka.vasarely;

import org.igroteka.core.Game;
import org.igroteka.testkit.EngineContract;

class VasarelyEngineContractTest extends EngineContract {
    @Override
    protected Game game() {
        return Vasarely.game();
    }
}
