package org.igroteka.vasarely;

import org.igroteka.core.spi.HostedGame;
import org.igroteka.testkit.EngineContract;

class VasarelyEngineContractTest extends EngineContract {
    @Override
    protected HostedGame game() {
        return HostedGame.of(Vasarely.game());
    }
}
