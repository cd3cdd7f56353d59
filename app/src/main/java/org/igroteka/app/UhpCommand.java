package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "uhp")
final class UhpCommand {}
