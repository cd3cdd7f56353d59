package org.igroteka.dao;

import org.igroteka.core.Game;
import org.igroteka.testkit.EngineContract;

class DaoEngineContractTest extends EngineContract {
    @Override
    protected Game game() {
        return Dao.game();
    }
}
