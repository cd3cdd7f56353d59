package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "uci")
final class UciCommand {}
