package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "play")
final class PlayCommand {}
