package org.igroteka.lab.improve;

import java.util.OptionalInt;

/**
 * The size of each generation. It may change between the runs in one folder.
 *
 * @param games the self-play games that this machine adds
 * @param nodes the search behind each label
 * @param window how many of the latest generations' games are trained on
 * @param width the lanes of the candidate; by default, those of the best network
 * @param gateGames the games after which an undecided gate rejects
 */
public record Plan(int games, long nodes, int window, OptionalInt width, int gateGames, int threads) {}
