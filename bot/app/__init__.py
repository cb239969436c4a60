"""Starting and stopping: the command line, the settings, the Discord client and the practice table."""
