package org.igroteka.hive.rules;

import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;

/** Every way in which Hive refuses an action or a position. The code is the name in kebab case. */
public enum Refusal implements ErrorCode {
    // Any action.
    BAD_NOTATION("%s is not a Hive move; write one such as wS1, bA1 wS1-, bB1 wQ or pass"),
    GAME_OVER("the game is over: a queen is surrounded"),
    PIECE_NOT_IN_GAME("%s is not in this game"),
    REFERENCE_NOT_ON_TABLE("%s is not on the table"),
    PASS_NOT_ALLOWED("a player may pass only when no other move is legal"),
    NOT_YOUR_PIECE("%s is the opponent's piece"),
    NOT_TOUCHING_HIVE("%s would not touch the hive"),
    MUST_PLACE_QUEEN("the queen must be placed by its owner's fourth turn"),

    // Placing.
    QUEEN_CANNOT_OPEN("in the tournament opening a player's first piece is not the queen"),
    LOWER_PIECE_FIRST("like pieces are placed in order, and %s is still in hand"),
    PLACED_ON_TOP("%s cannot be placed on top of the hive"),
    TOUCHES_ENEMY("%s cannot be placed beside an enemy piece"),

    // Moving.
    QUEEN_NOT_PLACED("nothing moves before its owner's queen is down"),
    COVERED("%s has another piece on top"),
    FROZEN("%s was just thrown, and can neither move nor throw this turn"),
    SPLITS_HIVE("lifting %s would split the hive"),
    SAME_CELL("%s must end on another cell"),
    CANNOT_CLIMB("%s cannot end on top of the hive"),
    GATE("%s cannot pass through a gate"),
    LOSES_TOUCH("%s would lose touch with the hive on the way"),
    ONE_STEP("%s moves one step"),
    SPIDER_THREE_STEPS("%s slides exactly three steps, without turning back"),
    GRASSHOPPER_JUMP("%s jumps over pieces in a straight line, to the first empty cell"),
    LADYBUG_ROUTE("%s takes two steps on top of the hive and one down"),
    MOSQUITO_ALONE("%s touches only a mosquito, so it cannot move"),
    MOSQUITO_CANNOT_COPY("%s touches no piece that moves that way"),

    // Throwing.
    THROW_JUST_MOVED("%s moved on the last turn, so it cannot be thrown"),
    THROW_STACKED("%s is in a stack, so it cannot be thrown"),

    // Positions and GameStrings.
    BAD_POSITION("%s; a Hive position reads like wQ@0,0 bQ+wB1@1,0 b"),
    BAD_GAME_STRING("%s; a GameString reads like Base+MLP;InProgress;White[2];wS1;bG1 -wS1"),
    GAME_TYPE_CONFLICT("%s"),
    DUPLICATE_PIECE("%s is on the table too many times"),
    DUPLICATE_CELL("the cell %s is listed twice"),
    HIVE_NOT_CONNECTED("the pieces do not form one hive"),
    BAD_STACK("%s cannot be on top of another piece"),
    QUEEN_MISSING("%s has four pieces out, or one that has climbed, so its queen must be on the table"),
    WRONG_TURN("White places the first piece and Black the second"),
    BAD_FROZEN("%s cannot be the piece that moved last");

    private final String message;

    Refusal(String message) {
        this.message = message;
    }

    InputException exception() {
        return about("");
    }

    InputException about(String subject, Hex... cells) {
        String[] names = new String[cells.length];
        for (int i = 0; i < cells.length; i++) {
            names[i] = cells[i].toString();
        }
        return new InputException(this, message.replace("%s", subject), names);
    }
}
