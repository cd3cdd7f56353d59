package org.igroteka.dao;

import org.igroteka.core.spi.HostedGame;
import org.igroteka.testkit.EngineContract;

class DaoEngineContractTest extends EngineContract {
    @Override
    protected HostedGame game() {
        return HostedGame.of(Dao.game());
    }
}
