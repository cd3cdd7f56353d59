package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "ugi")
final class UgiCommand {}
