package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "match")
final class MatchCommand {}
