package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "convert")
final class ConvertCommand {}
