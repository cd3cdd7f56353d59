package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "serve")
final class ServeCommand {}
