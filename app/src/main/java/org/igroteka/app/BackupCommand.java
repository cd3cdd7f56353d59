package org.igroteka.app;

import picocli.CommandLine.Command;

@Command(name = "backup")
final class BackupCommand {}
